import type { AilmentName } from '../move-shape.ts'
import type { StatTable } from '../species.ts'

/** The 18 types, then that of a typeless move, and the Tera type that is none of them. */
export const TYPE_NAMES = [
  'Normal',
  'Fire',
  'Water',
  'Electric',
  'Grass',
  'Ice',
  'Fighting',
  'Poison',
  'Ground',
  'Flying',
  'Psychic',
  'Bug',
  'Rock',
  'Ghost',
  'Dragon',
  'Dark',
  'Steel',
  'Fairy',
  'Typeless',
  'Stellar',
] as const

/** One of the 18 types, `Typeless` or `Stellar`. */
export type TypeName = (typeof TYPE_NAMES)[number]

export const BATTLE_STATS = ['atk', 'def', 'spa', 'spd', 'spe'] as const
export const STAGE_NAMES = [...BATTLE_STATS, 'accuracy', 'evasion'] as const

/** A stat other than HP. */
export type BattleStat = (typeof BATTLE_STATS)[number]
/** What has a stage from -6 to +6. */
export type StageName = (typeof STAGE_NAMES)[number]
/** Changes of stage, made in the order written: `{ atk: 1, def: -1 }`. */
export type Stages = { [Stat in StageName]?: number }

/** `N` is for a Pokémon that has none. */
export type Gender = 'M' | 'F' | 'N'

/** A species, or one of its forms. */
export interface Form {
  /** Such as `Rotom-Wash`. */
  readonly name: string
  /** Such as `Rotom`. */
  readonly species: string
  readonly number: number
  readonly types: readonly TypeName[]
  readonly baseStats: StatTable
  /** In tenths of a kilogram. */
  readonly weight: number
  /** Those that it has in the games, the usual one first. */
  readonly abilities: readonly string[]
  /** Absent if it may be either. */
  readonly gender?: Gender
  readonly canEvolve: boolean
  readonly paradox: boolean
  /** Set if it exists only in battle: the form that it comes from. */
  readonly outOfBattle?: string
  /** What it must hold, and its only Tera type, in the games. */
  readonly item?: string
  readonly teraType?: TypeName
}

export const MOVE_FLAGS = [
  'contact',
  'blockable',
  'reflectable',
  'snatchable',
  'mirrorable',
  'passesSubstitute',
  'sound',
  'punch',
  'bite',
  'pulse',
  'bullet',
  'slicing',
  'wind',
  'powder',
  'dance',
  'healing',
  'thawsUser',
  'thawsTarget',
  'charges',
  'recharges',
  'delayed',
  'airborne',
  'tramples',
  'notTwice',
  'alwaysPressured',
  'callsMove',
  'usableAsleep',
  'breaksProtection',
  'ignoresAbility',
  'ignoresStages',
  'alwaysCritical',
  'rollsEachHit',
  'crashes',
  'suitsSheerForce',
  'noPpUps',
  'byMetronome',
  'notByAssist',
  'notByCopycat',
  'notByEncore',
  'notByInstruct',
  'notByMeFirst',
  'notByMimic',
  'notByParentalBond',
  'notBySketch',
  'notBySleepTalk',
] as const

/** A plain fact about a move, which other effects look for. */
export type MoveFlag = (typeof MOVE_FLAGS)[number]

export const MOVE_TARGETS = [
  'foe',
  'all foes',
  'self',
  'ally',
  'own side',
  'foe side',
  'team',
  'field',
] as const

/** What a move is aimed at. */
export type MoveTarget = (typeof MOVE_TARGETS)[number]

/** What a move does to one Pokémon, apart from damage. */
export interface Impact {
  /** In percent; certain unless given. */
  readonly chance?: number
  readonly stages?: Stages
  readonly ailment?: AilmentName
  /** The name of a condition, such as `confusion`. */
  readonly condition?: string
}

/** An attack's added effect, which Sheer Force trades for power and Shield Dust stops. */
export interface SideEffectFacts extends Impact {
  /** It is for the user, not the target. */
  readonly onUser?: boolean
}

/** All of a move that is plain data. `stages`, `ailment` and `condition` are for its target. */
export interface MoveFacts extends Omit<Impact, 'chance'> {
  readonly type: TypeName
  readonly category: 'physical' | 'special' | 'status'
  /** Before PP Ups. */
  readonly pp: number
  readonly power?: number
  /** In percent. Without it, the move cannot miss. */
  readonly accuracy?: number
  readonly priority?: number
  /** `foe` unless given. */
  readonly target?: MoveTarget
  readonly flags?: readonly MoveFlag[]
  /** 1 for a high critical-hit ratio. */
  readonly critStage?: number
  /** How often it hits: a number, or `'2-5'`. */
  readonly hits?: number | '2-5'
  /** Shares of the damage dealt. */
  readonly drain?: number
  readonly recoil?: number
  /** The share of its target's maximum HP that it restores. */
  readonly heal?: number
  /** What it does to its user with each hit, and once it has worked. */
  readonly user?: Impact
  readonly userAfterwards?: Impact
  readonly sideEffects?: readonly SideEffectFacts[]
  /** The names of conditions that it starts on its target's side, and on the field. */
  readonly sideCondition?: string
  readonly fieldCondition?: string
  /** The user leaves the field, or drags its target off it. */
  readonly switches?: 'user' | 'target'
  /** The user faints. */
  readonly sacrifice?: 'always' | 'if it hits'
  /** The stats that meet, if they are not those of its category. */
  readonly attackStat?: BattleStat
  readonly defenceStat?: BattleStat
}

/** Plain facts about an ability. */
export type AbilityFlag =
  | 'breakable'
  | 'permanent'
  | 'notWhenTransformed'
  | 'notByEntrainment'
  | 'notByRolePlay'
  | 'notBySkillSwap'
  | 'notByTrace'

/** What something does: in a line, and in full if there is more to say. */
export type Description = readonly [short: string, full?: string]
/** By kind, and then by name. */
export type Descriptions = Readonly<
  Record<'moves' | 'abilities' | 'items', Readonly<Record<string, Description>>>
>

/** All of a held item that is plain data. */
export interface ItemFacts {
  /** Fling's power with it; it cannot be flung without. */
  readonly fling?: number
  readonly berry?: boolean
  /** Natural Gift's type and power with it. */
  readonly gift?: readonly [type: TypeName, power: number]
  /** The type that it gives Judgment, Multi-Attack or Techno Blast. */
  readonly plate?: TypeName
  readonly memory?: TypeName
  readonly drive?: TypeName
}
