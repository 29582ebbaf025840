import { type Action, SWITCH } from '@tallgrass/battle'
import { Dice } from '@tallgrass/engine'
import {
  Asked,
  AUTO,
  type BattleSide,
  blamingHooks,
  copyPosition,
  expectMove,
  playAnswers,
  rerollCountdowns,
  type StandardBattle,
  usableSlots,
} from '@tallgrass/standard'
import { bestSlot, firstNameable, type Habit, lastResort } from '../habits/normal.ts'
import { copyFor } from '../knowledge/copies.ts'
import { seedOf, type View } from '../knowledge/view.ts'
import { Duels } from './duels.ts'
import { T } from './tuning.ts'

/** A win is worth this much, besides the HP that is left. */
const WIN = 0.5
const FIGHTS = 3

/** How the other side is expected to play. */
export interface FoeModel {
  /** Its answer to the present request, in one round of playouts. */
  readonly first: Habit
  readonly later: Habit
}

/** Plays a view of a battle on for a few turns by the real rules, and judges where that leads. */
export class Playouts {
  /** Requests answered so far: the measure of the work done. */
  steps = 0
  /** Of the last playout: 1 for a win, 0 for a loss, a half for a draw, or undefined. */
  result: number | undefined
  private readonly view: View
  private readonly foe: FoeModel
  private readonly battle: StandardBattle
  private readonly side: BattleSide
  private readonly seed: number
  private readonly duels = new Duels()
  private readonly luck = (): number => 1 + (T.scatter * this.battle.dice.between(-64, 64)) / 64

  constructor(view: View, foe: FoeModel) {
    const { side, matchUps } = view
    this.view = view
    this.foe = foe
    this.seed = seedOf(side)
    this.battle = copyFor('playout', side.battle)
    this.side = this.battle.sides[side.index]
    // Every pair is first measured here, and not in whichever playout happens to meet it.
    this.duels.read(side, matchUps)
  }

  /** What the searching side does without searching. */
  habitOf(side: BattleSide): Action {
    const { matchUps } = this.view
    const foe = side.foe.out
    if (side.asked === Asked.turn) {
      if (usableSlots(side.out) === 0) return AUTO
      const slot = bestSlot(side.out, matchUps)
      return slot < 0 ? lastResort(side, matchUps) : slot
    }
    if (side.asked === Asked.revival) return firstNameable(side)
    const next = foe.hp > 0 ? foe.who.member : side.foe.team.findIndex(({ hp }) => hp > 0)
    this.duels.read(side, matchUps)
    return SWITCH + this.duels.champion(next, -1, side.out.who.member)
  }

  /** The lead that an action comes to, in whole Pokémon. All actions get the same luck in a round. */
  play(action: Action, round: number): number {
    const { battle } = this
    copyPosition(this.view.side.battle, battle, true)
    battle.dice.state = Dice.stateFor(this.seed + round, 'playout')
    blamingHooks(battle, () => this.playOn(action))
    const { winner, field } = battle
    this.result = field.isOver ? (winner ? Number(winner === this.side) : 0.5) : undefined
    battle.dice.state = Dice.stateFor(this.seed + round, 'duels')
    return this.judge()
  }

  private playOn(action: Action): void {
    const { battle, side } = this
    const { matchUps, foeOwesMove } = this.view
    const { foe } = side
    const lastTurn = battle.turn + T.depth
    rerollCountdowns(battle)
    if (foeOwesMove && foe.out.hp > 0 && side.out.hp > 0) {
      expectMove(foe.out, foe.out.moveAt(Math.max(0, bestSlot(foe.out, matchUps))))
    }
    if (foe.asked !== Asked.nothing) foe.answer = this.foe.first(foe, matchUps)
    side.answer = action
    for (;;) {
      playAnswers(battle)
      this.steps++
      if (battle.field.isOver || battle.turn >= lastTurn) return
      if (foe.asked !== Asked.nothing) foe.answer = this.foe.later(foe, matchUps)
      if (side.asked !== Asked.nothing) side.answer = this.habitOf(side)
    }
  }

  private judge(): number {
    const { duels, side, result } = this
    duels.read(side, this.view.matchUps)
    const lead = duels.lead()
    if (result !== undefined) return lead + WIN * (2 * result - 1)
    const edge = duels.edge()
    const own = duels.own.slice()
    const foes = duels.foes.slice()
    let fought = 0
    for (let fight = 0; fight < FIGHTS; fight++) {
      duels.own.set(own)
      duels.foes.set(foes)
      duels.fight(side.out.who.member, side.foe.out.who.member, this.luck)
      fought += duels.lead() / FIGHTS
    }
    const tera = side.hasTerastallized ? 0 : (T.tera * (side.able - 1)) / 3
    const foeTera = side.foe.hasTerastallized ? 0 : (T.tera * (side.foe.able - 1)) / 6
    return lead + T.chain * (fought - lead) + T.pairs * edge + tera - foeTera
  }
}
