import {
  add,
  type Dice,
  diceOf,
  type Entity,
  type Store,
  spawn,
  store,
  type World,
} from '@tallgrass/engine'
import { HP, hurtIn, Member, Moves, Party } from '@tallgrass/pokemon'
import { UNDECIDED } from './actions.ts'
import { Battle, Side } from './components.ts'
import { Narrator } from './narrator.ts'
import type { Rules } from './rule-set.ts'

/**
 * A handle on one battle, with its stores at hand. All state is in the components. The fields are
 * only declared, because one that starts as undefined is checked on every read ever after.
 */
export class Fight {
  declare readonly world: World
  declare readonly rules: Rules
  /** The entity with the Battle component. */
  declare readonly entity: Entity
  declare readonly near: Entity
  declare readonly far: Entity
  declare readonly dice: Dice
  /** Undefined while events are off, so `fight.narrator?.say(...)` builds no string. */
  declare readonly narrator: Narrator | undefined
  declare readonly battle: Store<typeof Battle.schema>
  declare readonly side: Store<typeof Side.schema>
  declare readonly hp: Store<typeof HP.schema>
  declare readonly moves: Store<typeof Moves.schema>
  declare readonly party: Store<typeof Party.schema>
  declare readonly member: Store<typeof Member.schema>

  constructor(world: World, rules: Rules, entity: Entity) {
    this.world = world
    this.rules = rules
    this.entity = entity
    this.dice = diceOf(world)
    this.battle = store(world, Battle)
    this.near = this.battle.near[entity]
    this.far = this.battle.far[entity]
    this.side = store(world, Side)
    this.hp = store(world, HP)
    this.moves = store(world, Moves)
    this.party = store(world, Party)
    this.member = store(world, Member)
    this.narrator = world.events ? new Narrator(this) : undefined
  }

  get turn(): number {
    return this.battle.turn[this.entity]
  }

  /** The side that has lost, or 0. */
  get loser(): Entity {
    return this.battle.loser[this.entity]
  }
}

/** A handle on the battle that an entity holds, of the kind that its rules ask for. */
export function openFight<F extends Fight>(world: World, rules: Rules<F>, entity: Entity): F {
  return rules.open?.(world, entity) ?? (new Fight(world, rules, entity) as F)
}

/** Sets up a battle between two entities that have a Party. `beginFight` then opens it. */
export function createFight<F extends Fight>(
  world: World,
  rules: Rules<F>,
  near: Entity,
  far: Entity,
): F {
  add(world, near, Side.with({ foe: far, action: UNDECIDED }))
  add(world, far, Side.with({ foe: near, action: UNDECIDED }))
  return openFight(world, rules, spawn(world, Battle.with({ near, far })))
}

/** How many of a side's Pokémon can still fight. */
export function ableCount(fight: Fight, side: Entity): number {
  let count = 0
  for (let member = fight.party.first[side]; member; member = fight.member.next[member]) {
    if (fight.hp.hp[member] > 0) count++
  }
  return count
}

/** The Pokémon at an index of a side's party, or 0. */
export function memberAt(fight: Fight, side: Entity, index: number): Entity {
  let member = fight.party.first[side]
  for (let i = 0; i < index && member; i++) member = fight.member.next[member]
  return member
}

/** Marks a side as the loser if it has nobody left, unless the other has lost already. */
export function noteDefeat(fight: Fight, side: Entity): void {
  if (!fight.loser && ableCount(fight, side) === 0) fight.battle.loser[fight.entity] = side
}

/** Takes HP from a fighter, and returns how much was really removed. */
export function harm(fight: Fight, fighter: Entity, amount: number): number {
  const removed = hurtIn(fight.world, fight.hp, fighter, amount)
  if (fight.hp.hp[fighter] === 0) noteDefeat(fight, fight.member.owner[fighter])
  return removed
}
