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

/** A win is worth this much, besides the HP that is left. */
const WIN = 0.5
/** Turns played by the real rules, before duels take over. */
const DEPTH = 3
const FIGHTS = 3
/** In a duel, each Pokémon's HP goes up to this much further or less far. */
const SCATTER = 0.25
/** Duels are rough, so they count for this share, and the lead before them for the rest. */
const TRUST_IN_DUELS = 0.6
/** Terastallization in hand, for each Pokémon in reserve. The foe is taken to use it less well. */
const OWN_TERA = 0.1
const FOE_TERA = 0.05

/** What one playout came to. */
export interface Ending {
  /** In whole Pokémon. */
  readonly lead: number
  /** If the first turn ended the battle: 1 for a win, 0 for a loss, and a half for a draw. */
  readonly settled: number | undefined
}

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
  private readonly view: View
  private readonly foe: FoeModel
  private readonly battle: StandardBattle
  private readonly side: BattleSide
  private readonly seed: number
  private readonly duels = new Duels()
  private readonly luck = (): number => 1 + (SCATTER * this.battle.dice.between(-64, 64)) / 64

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

  /** All actions get the same luck in a round. */
  play(action: Action, round: number): Ending {
    const { battle, steps } = this
    copyPosition(this.view.side.battle, battle, true)
    battle.dice.state = Dice.stateFor(this.seed + round, 'playout')
    blamingHooks(battle, () => this.playOn(action))
    const { winner, field } = battle
    const result = field.isOver ? (winner ? Number(winner === this.side) : 0.5) : undefined
    battle.dice.state = Dice.stateFor(this.seed + round, 'duels')
    return { lead: this.judge(result), settled: this.steps === steps + 1 ? result : undefined }
  }

  private playOn(action: Action): void {
    const { battle, side } = this
    const { matchUps, foeOwesMove } = this.view
    const { foe } = side
    const lastTurn = battle.turn + DEPTH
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

  private judge(result: number | undefined): number {
    const { duels, side } = this
    duels.read(side, this.view.matchUps)
    const lead = duels.lead()
    if (result !== undefined) return lead + WIN * (2 * result - 1)
    const own = duels.own.slice()
    const foes = duels.foes.slice()
    let fought = 0
    for (let fight = 0; fight < FIGHTS; fight++) {
      duels.own.set(own)
      duels.foes.set(foes)
      duels.fight(side.out.who.member, side.foe.out.who.member, this.luck)
      fought += duels.lead() / FIGHTS
    }
    const tera = side.hasTerastallized ? 0 : OWN_TERA * (side.able - 1)
    const foeTera = side.foe.hasTerastallized ? 0 : FOE_TERA * (side.foe.able - 1)
    return lead + TRUST_IN_DUELS * (fought - lead) + tera - foeTera
  }
}
