import {
  type AnyComponent,
  defineComponent,
  type Entity,
  type Store,
  store,
  type World,
} from '@tallgrass/engine'
import { Element, HP, Moves, Name, Species } from '@tallgrass/pokemon'

/** Indexes into `Stats` and `Boosts`, in the order of the dex's `STAGED_STATS`. */
export const ATK = 0
export const DEF = 1
export const SPA = 2
export const SPD = 3
export const SPE = 4
export const ACCURACY = 5
export const EVASION = 6
export const STAT_COUNT = 5
export const BOOST_COUNT = 7

/** The stats other than HP, before any boost. */
export const Stats = defineComponent('Stats', { value: ['u16', STAT_COUNT] })

/** How far each stat has moved, in the rule set's own unit: stages or points. */
export const Boosts = defineComponent('Boosts', { amount: ['i32', BOOST_COUNT] })

/** `kind` is one of `Ailing`. `turns` counts sleep down, and bad poison up. */
export const Ailment = defineComponent('Ailment', { kind: 'u8', turns: 'u8' })

/** What a Pokémon loses on leaving the field, apart from its boosts. */
export const Volatile = defineComponent('Volatile', {
  /** Bits of `Flag`. */
  flags: 'i32',
  /** The id of the Protect-like move that shields it, or 0. */
  shield: 'u16',
  /** Counts down to the end of its confusion. */
  confusion: 'u8',
  lastAction: 'u8',
  /** How many more turns it is bound to `lastAction`. */
  locked: 'u8',
  /** How many times running `lastAction` has worked. */
  streak: 'u8',
  /** A bit for each slot that it has used. */
  used: 'u8',
  /** The HP that the last hit of this turn took from it. */
  taken: 'u16',
})

/** With the engine's Name, Species, Element, HP and Moves, this is all of a fighter's state. */
export const FIGHTER_COMPONENTS: readonly AnyComponent[] = [Stats, Boosts, Ailment, Volatile]

export const Flag = {
  /** Its move of this turn has begun. */
  acted: 1 << 0,
  flinching: 1 << 1,
  roosting: 1 << 2,
  hitPhysically: 1 << 3,
  justShielded: 1 << 4,
  /** It has had a move since it came out. */
  settled: 1 << 5,
  failed: 1 << 6,
  charging: 1 << 7,
  recharging: 1 << 8,
  regenerating: 1 << 9,
  seeded: 1 << 10,
  focused: 1 << 11,
  /** Its last move cannot be used twice running. */
  tired: 1 << 12,
  /** It has used Stockpile once, twice or three times. */
  stocked: 1 << 13,
  stockedTwice: 1 << 14,
  stockedFully: 1 << 15,
  /** An attack has hit it this turn, if only for no damage. */
  struck: 1 << 16,
  /** It has lost HP this turn to something other than an attack or a move's price. */
  wounded: 1 << 17,
  /** Something kept it from moving this turn. */
  stopped: 1 << 18,
  /** Its rampage was cut short on the last turn, and confusion is due. */
  worn: 1 << 19,
  /** It has had its end-of-turn effects, along with its foe's. */
  tolled: 1 << 20,
} as const

/** Everything that a fighter is made of, in one world. */
export interface FighterStores {
  readonly name: Store<typeof Name.schema>
  readonly species: Store<typeof Species.schema>
  readonly element: Store<typeof Element.schema>
  readonly hp: Store<typeof HP.schema>
  readonly moves: Store<typeof Moves.schema>
  readonly stats: Store<typeof Stats.schema>
  readonly boosts: Store<typeof Boosts.schema>
  readonly ailment: Store<typeof Ailment.schema>
  readonly volatile: Store<typeof Volatile.schema>
}

/** For work outside a battle. In one, the fight has them at hand. */
export function fighterStores(world: World): FighterStores {
  return {
    name: store(world, Name),
    species: store(world, Species),
    element: store(world, Element),
    hp: store(world, HP),
    moves: store(world, Moves),
    stats: store(world, Stats),
    boosts: store(world, Boosts),
    ailment: store(world, Ailment),
    volatile: store(world, Volatile),
  }
}

export function hasFlag(stores: FighterStores, fighter: Entity, flag: number): boolean {
  return (stores.volatile.flags[fighter] & flag) > 0
}

export function setFighterFlag(
  stores: FighterStores,
  fighter: Entity,
  flag: number,
  on: boolean,
): void {
  const { flags } = stores.volatile
  flags[fighter] = on ? flags[fighter] | flag : flags[fighter] & ~flag
}

export function statOf(stores: FighterStores, fighter: Entity, stat: number): number {
  return stores.stats.value[fighter * STAT_COUNT + stat]
}

export function boostOf(stores: FighterStores, fighter: Entity, stat: number): number {
  return stores.boosts.amount[fighter * BOOST_COUNT + stat]
}

export function setBoost(
  stores: FighterStores,
  fighter: Entity,
  stat: number,
  amount: number,
): void {
  stores.boosts.amount[fighter * BOOST_COUNT + stat] = amount
}

export function clearBoosts(stores: FighterStores, fighter: Entity): void {
  const { amount } = stores.boosts
  const row = fighter * BOOST_COUNT
  amount[row + ATK] = amount[row + DEF] = amount[row + SPA] = amount[row + SPD] = 0
  amount[row + SPE] = amount[row + ACCURACY] = amount[row + EVASION] = 0
}

export function clearVolatile(stores: FighterStores, fighter: Entity): void {
  const { flags, shield, confusion, lastAction, locked, streak, used, taken } = stores.volatile
  flags[fighter] = 0
  shield[fighter] = 0
  confusion[fighter] = 0
  lastAction[fighter] = 0
  locked[fighter] = 0
  streak[fighter] = 0
  used[fighter] = 0
  taken[fighter] = 0
}
