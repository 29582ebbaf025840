/** The type of Struggle, and the missing second type of a species. */
export const TYPELESS = 18

/** The stats that have stages, in the order of an effect's `stages`. */
export const STAGED_STATS = ['atk', 'def', 'spa', 'spd', 'spe', 'accuracy', 'evasion'] as const

export type Capability = 'heal' | 'boost' | 'guard'
export type Support = 'full' | 'partial' | 'unsupported'
/** A lasting ailment. `toxic` is the poison that gets worse. */
export type AilmentName = 'burn' | 'poison' | 'toxic' | 'paralysis' | 'sleep' | 'freeze'
export type Hideout = 'sky' | 'ground' | 'water' | 'shadow'

export type EffectKind =
  | 'stages'
  | 'maximise'
  | 'reset'
  | 'ailment'
  | 'cure'
  | 'flinch'
  | 'confuse'
  | 'heal'
  | 'regenerate'
  | 'rest'
  | 'roost'
  | 'protect'
  | 'focus'
  | 'seed'
  | 'sting'
  | 'faint'

export interface Effect {
  readonly kind: EffectKind
  /** In percent. */
  readonly chance: number
  readonly onUser: boolean
  /** As the games' data names them, for each of `STAGED_STATS`. */
  readonly stages: readonly number[]
  /** One of these is given, at even odds. */
  readonly ailments: readonly AilmentName[]
}

/** How a move's power is worked out, when it is not a constant. */
export type PowerRule =
  | 'weight'
  | 'heavier'
  | 'faster'
  | 'slower'
  | 'user-hp'
  | 'desperate'
  | 'target-hp'
  | 'stages'
  | 'streak'
  | 'rising'
  | 'fallen'

/** Damage that skips the formula. `constant` deals the move's `power`. */
export type FixedRule =
  'constant' | 'level' | 'half' | 'endeavor' | 'user-hp' | 'knockout' | 'counter' | 'burst'

/** Something that is so or not when a move is used. */
export type Circumstance =
  | 'target-ailing'
  | 'target-poisoned'
  | 'target-asleep'
  | 'target-weak'
  | 'target-hurt'
  | 'target-hidden'
  | 'target-attacking'
  | 'target-not-higher'
  | 'user-ailing'
  | 'user-asleep'
  | 'user-hurt'
  | 'user-unhurt'
  | 'hit-physically'
  | 'hit-specially'
  | 'first'
  | 'last'
  | 'just-out'
  | 'just-failed'
  | 'others-used'
  | 'shared-type'
  | 'own-species'
  | 'user-hit'
  | 'answers-move'
  | 'answers-twin'

/** Bits of `Move.traits`. */
export const Trait = {
  contact: 1 << 0,
  powder: 1 << 1,
  /** Goes through Protect. */
  piercing: 1 << 2,
  /** Thaws its user and its target. */
  thaws: 1 << 3,
  /** The user faints before it strikes. */
  explodes: 1 << 4,
  /** A failure costs the user half of its maximum HP. */
  crashes: 1 << 5,
  /** Leaves the target 1 HP. */
  spares: 1 << 6,
  /** Cannot be chosen twice running. */
  tiring: 1 << 7,
  /** Self-fainting, delayed or with a precondition: only for want of another attack. */
  awkward: 1 << 8,
  ignoresStages: 1 << 9,
  usesDefence: 1 << 10,
  usesTargetAttack: 1 << 11,
  hitsDefence: 1 << 12,
  usesBetterStat: 1 << 13,
  beatsWater: 1 << 14,
  alsoFlying: 1 << 15,
  /** A status move that does nothing to a type that is immune to it. */
  heedsChart: 1 << 16,
  protects: 1 << 17,
  /** A shield that lets status moves through. */
  stopsAttacksOnly: 1 << 18,
  /** Going through a shield, it also ends its target's run of them. */
  breaksShields: 1 << 19,
  /** Its cost is due only if it lands. */
  paysOnHit: 1 << 20,
  /** Its cost is rounded up. */
  paysMore: 1 << 21,
  /** If it fells both Pokémon, its user is the first to go. */
  fallsFirst: 1 << 22,
  /** It works three times for each time that its user comes out. */
  stockpiles: 1 << 23,
  /** When it has nothing to do, that is not a failure to Stomping Tantrum. */
  blameless: 1 << 24,
  /** A move that is stronger against its hideout doubles its power, where others double the damage. */
  hidesLow: 1 << 25,
  /** The confusion that it brings lasts a move longer at the least. */
  dazes: 1 << 26,
} as const

/**
 * Bits of `Move.twists`. Each sums up a group of fields that few moves use, so that a rule can
 * pass over the whole group in one test.
 */
export const Twist = {
  /** It can cost its user HP, however much damage it deals. */
  costs: 1 << 0,
  /** It limits what its user may do on the next turn. */
  binds: 1 << 1,
  /** Its power is worked out, or can double. */
  power: 1 << 2,
  /** More follows from its hits: drain, recoil, an effect or a broken shield. */
  aftermath: 1 << 3,
  /** It fails unless something holds. */
  needs: 1 << 4,
} as const

/** What the Pokédex knows of a move. */
export interface Move {
  /** Its number in the games. */
  readonly id: number
  readonly name: string
  readonly type: number
  readonly category: 'physical' | 'special' | 'status'
  readonly power: number
  /** In percent; 0 never misses. */
  readonly accuracy: number
  readonly pp: number
  readonly priority: number
  /** How much of it the Mainline rules model. */
  readonly support: Support
  /** What a partial move goes without. */
  readonly lacks: string
  readonly capabilities: readonly Capability[]
  /** It is aimed at the other side. */
  readonly aimed: boolean
  readonly minHits: number
  readonly maxHits: number
  /** 0 is normal, 1 a high ratio, and 3 always critical. */
  readonly critStage: number
  /** Percent of the HP removed that the user regains. */
  readonly drain: number
  /** The user loses one in this many of the HP removed; 0 for none. */
  readonly recoil: number
  /** Percent of the user's maximum HP that it pays. */
  readonly cost: number
  readonly powerRule: PowerRule | ''
  readonly fixed: FixedRule | ''
  /** It is stronger when this holds. */
  readonly bonus: Circumstance | ''
  /** It fails unless this holds. */
  readonly needs: Circumstance | ''
  /** The number of the species that `own-species` asks for. */
  readonly species: number
  readonly timing: 'charge' | 'recharge' | 'rampage' | ''
  /** Where its user waits while charging. */
  readonly hides: Hideout | ''
  readonly reaches: Hideout | ''
  readonly traits: number
  /** Follows from the other fields. */
  readonly twists: number
  readonly effects: readonly Effect[]
  /** Happen on the turn that it charges. */
  readonly windUp: readonly Effect[]
  /** Happen to whoever touches its shield. */
  readonly backlash: readonly Effect[]
}

export function hasTrait(move: Move, trait: number): boolean {
  return (move.traits & trait) !== 0
}

export function hasTwist(move: Move, twist: number): boolean {
  return (move.twists & twist) !== 0
}
