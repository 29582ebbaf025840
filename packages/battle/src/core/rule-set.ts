import {
  type AnyComponent,
  type Choice,
  defineService,
  type Entity,
  type Plugin,
  type Service,
  type World,
} from '@tallgrass/engine'
import type { Action } from './actions.ts'
import type { Fight } from './fight.ts'
import type { Referee } from './referee.ts'

/** What a rule set shows of a Pokémon beyond its HP. */
export interface Condition {
  readonly ailment?: string
  /** Short labels for anything else that matters now, such as `Atk +1`. */
  readonly tags?: readonly string[]
}

/**
 * What the battle system asks of a rule set. A `move` is a slot or `STRUGGLE`.
 * All but the `describe` functions run inside search: no allocation, strings or queries.
 */
export interface Rules<F extends Fight = Fight> {
  readonly id: string
  readonly name: string
  /** What it keeps on a Pokémon. A search copies their numbers along with it. */
  readonly components?: readonly AnyComponent[]
  /** Its menu lets a person change Pokémon without spending the turn. Hints allow for that. */
  readonly freeSwitches?: boolean
  /** For rules whose turns can stop for a choice. It plays them, in place of `nearIsFirst` and `act`. */
  readonly referee?: Referee
  /** Makes the handle that the functions below get, if they want more at hand than a `Fight` has. */
  open?(world: World, entity: Entity): F
  canUse(fight: F, user: Entity, slot: number): boolean
  /** The action that a Pokémon is bound to, as in a two-turn move, or `UNDECIDED`. */
  boundAction?(fight: F, user: Entity): Action
  /** Whether the near Pokémon acts first, when both use a move. */
  nearIsFirst(fight: F, near: Entity, nearMove: Action, far: Entity, farMove: Action): boolean
  /** Carries a move out. HP is taken through `harm`, so that the system sees who falls first. */
  act(fight: F, user: Entity, target: Entity, move: Action): void
  /** Like `act`, when the foe has already fainted this turn. Without it, the move is lost. */
  actAlone?(fight: F, user: Entity, move: Action): void
  /** Runs for each Pokémon still standing, unless the battle is decided. */
  endTurn?(fight: F, fighter: Entity, foe: Entity): void
  /** Runs when a Pokémon leaves the field: switched, fainted, or at the battle's end. */
  leave?(fight: F, fighter: Entity): void
  /** The mean damage of one use against this target. It draws no random number. */
  expectedDamage(fight: F, user: Entity, target: Entity, move: Action): number
  describeMove(fight: F, user: Entity, target: Entity, move: Action): Omit<Choice, 'id'>
  describeCondition?(world: World, fighter: Entity): Condition
}

/** How a battle orders and carries out moves. It is also the plug-in that installs it. */
export type RuleSet<R extends Rules = Rules> = R & Plugin

export function rulesNamed(id: string): Service<RuleSet> {
  return defineService(`the rule set "${id}" (list it under "uses")`)
}

/** Makes a rule set for `startBattle(world, { rules })`. List it under the encounter's `uses`. */
export function defineRuleSet<R extends Rules>(rules: R): RuleSet<R> {
  const ruleSet: RuleSet<R> = { ...rules }
  return Object.assign(ruleSet, { provides: [rulesNamed(rules.id).provide(ruleSet)] })
}
