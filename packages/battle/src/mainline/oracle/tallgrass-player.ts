import { createWorld, type Entity, spawn } from '@tallgrass/engine'
import { joinParty, MOVE_SLOTS, Party } from '@tallgrass/pokemon'
import { type Action, STRUGGLE, SWITCH, UNDECIDED } from '../../core/actions.ts'
import { createFight } from '../../core/fight.ts'
import { beginFight, playTurn, switchBy } from '../../core/turn.ts'
import { Ailing, setAilment } from '../../effects/ailments.ts'
import { BOOST_COUNT, boostOf } from '../../effects/components.ts'
import type { DexFight } from '../../effects/dex-fight.ts'
import { spawnPokemon } from '../../factories/write-build.ts'
import { HIGHEST_ROLL, LOWEST_ROLL } from '../formula.ts'
import { mainlineAt } from '../rules.ts'
import {
  type Choice,
  type Member,
  NOBODY_OUT,
  numberIn,
  type Player,
  type Script,
  type SideState,
} from './script.ts'

const RULES = mainlineAt(1)
/** By `Ailment.kind`. */
const AILMENT_IDS = ['', 'brn', 'psn', 'tox', 'par', 'slp', 'frz']

/** Showdown counts the damage roll down from the top, and every other roll up. */
function rollAt(luck: number, min: number, max: number): number {
  const outcome = Math.floor(luck * (max - min + 1))
  return min === LOWEST_ROLL && max === HIGHEST_ROLL ? max - outcome : min + outcome
}

function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index)
}

/** Plays a script under Mainline, at the games' own damage. */
export class TallgrassPlayer implements Player {
  private readonly fight: DexFight
  private readonly sides: readonly Entity[]
  private readonly teams: readonly Entity[][]

  constructor({ teams }: Script) {
    const world = createWorld({ seed: 1 })
    this.sides = teams.map(() => spawn(world, Party.with()))
    this.teams = teams.map((team) => team.map((member) => spawnPokemon(world, RULES, member)))
    this.fight = createFight(world, RULES, this.sides[0], this.sides[1])
    for (const [side, team] of this.teams.entries()) {
      for (const [index, fighter] of team.entries()) {
        joinParty(world, this.sides[side], fighter)
        this.prepare(fighter, teams[side][index])
      }
    }
    beginFight(this.fight)
  }

  state(side: number): SideState {
    const { fight } = this
    const team = this.teams[side]
    const active = fight.loser ? 0 : fight.side.active[this.sides[side]]
    return {
      hp: team.map((fighter) => fight.hp.hp[fighter]),
      ailments: team.map((fighter) => AILMENT_IDS[fight.ailment.kind[fighter]]),
      pp: team.flatMap((fighter) =>
        this.slotsOf(fighter).map((slot) => fight.moves.pp[fighter * MOVE_SLOTS + slot]),
      ),
      lost: fight.loser === this.sides[side],
      ...NOBODY_OUT,
      ...(active && {
        active: team.indexOf(active) + 1,
        stages: count(BOOST_COUNT).map((stat) => boostOf(fight, active, stat)),
        confused: fight.volatile.confusion[active] > 0,
      }),
      choices: this.choicesOf(side),
    }
  }

  step(luck: number, choices: readonly (Choice | undefined)[]): void {
    const { fight, sides } = this
    const actions = choices.map((choice, side) => choice && this.actionOf(side, choice))
    fight.dice.script = (min, max) => rollAt(luck, min, max)
    if (!this.isReplacing()) {
      playTurn(fight, actions[0] as Action, actions[1] as Action)
      return
    }
    for (const [side, action] of actions.entries()) if (action) switchBy(fight, sides[side], action)
  }

  private prepare(fighter: Entity, { health = 1, ailment, pp }: Member): void {
    const { fight } = this
    const kind = AILMENT_IDS.indexOf(ailment ?? '')
    fight.hp.hp[fighter] = Math.ceil(fight.hp.max[fighter] * health)
    setAilment(fight, fighter, kind, kind === Ailing.sleep ? 2 : 0)
    if (pp !== undefined) fight.moves.pp.fill(pp, fighter * MOVE_SLOTS, (fighter + 1) * MOVE_SLOTS)
  }

  private slotsOf(fighter: Entity): number[] {
    return count(this.fight.moves.count[fighter])
  }

  private isReplacing(): boolean {
    return this.sides.some((side) => this.fight.side.active[side] === 0)
  }

  private boundAction(side: number): Action {
    return RULES.boundAction?.(this.fight, this.fight.side.active[this.sides[side]]) ?? UNDECIDED
  }

  private choicesOf(side: number): Choice[] {
    const { fight } = this
    const active = fight.side.active[this.sides[side]]
    const switches = this.teams[side].flatMap((fighter, index): Choice[] =>
      fighter !== active && fight.hp.hp[fighter] > 0 ? [`switch ${index + 1}`] : [],
    )
    if (fight.loser) return []
    if (this.isReplacing()) return active ? [] : switches
    if (this.boundAction(side) !== UNDECIDED) return ['auto']
    const usable = this.slotsOf(active).filter((slot) => RULES.canUse(fight, active, slot))
    const moves = usable.map((slot): Choice => `move ${slot + 1}`)
    return [...(moves.length > 0 ? moves : ['auto' as const]), ...switches]
  }

  private actionOf(side: number, choice: Choice): Action {
    if (choice !== 'auto') return numberIn(choice) - 1 + (choice.startsWith('switch') ? SWITCH : 0)
    const bound = this.boundAction(side)
    return bound === UNDECIDED ? STRUGGLE : bound
  }
}
