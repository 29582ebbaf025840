/** Standing facts about a Pokémon that the rules ask after. An effect lists those that it gives. */
export const Trait = {
  /** It is on the ground, whatever else is true. */
  grounded: 1 << 0,
  /** It is off the ground. */
  floats: 1 << 1,
  /** It is in the air, underground or the like, where `dodges` decides what reaches it. */
  hidden: 1 << 2,
  /** It holds its foe in the air. */
  carriesFoe: 1 << 3,
  /** The weather has no effect while it is out. */
  calmsWeather: 1 << 4,
  ignoresSunAndRain: 1 << 5,
  /** Other Pokémon's abilities have no effect while it is out. */
  neutralizesAbilities: 1 << 6,
  disablesAbility: 1 << 7,
  disablesItem: 1 << 8,
  /** Its ability cannot be changed, disabled or ignored. */
  shieldsAbility: 1 << 9,
  avoidsContact: 1 << 10,
  /** It can poison any type. */
  corrodes: 1 << 11,
  /** A burn does not weaken its attacks, or paralysis slow it. */
  ignoresBurn: 1 << 12,
  ignoresParalysis: 1 << 13,
  /** It ignores the stages of a Pokémon that it hits or is hit by. */
  ignoresStages: 1 << 14,
  /** Its raised evasion counts for nothing. */
  identified: 1 << 15,
  /** A move against it costs one more PP. */
  pressures: 1 << 16,
  /** The slower moves first. */
  reversesSpeed: 1 << 17,
  swapsDefences: 1 << 18,
  /** It can switch out even when trapped. */
  escapes: 1 << 19,
  /** The side effects of attacks do not touch it. */
  blocksSideEffects: 1 << 20,
} as const

/** The name of a standing fact, such as `floats`. */
export type TraitName = keyof typeof Trait
