import type { Area, Cell, Direction, ElementName, Team, WildTable } from 'tallgrass/campaign'

export type { Team, WildTable }

// These are type aliases because an interface is not assignable to `JsonObject`.

export type ItemId =
  | 'potion'
  | 'super-potion'
  | 'hyper-potion'
  | 'max-potion'
  | 'poke-ball'
  | 'great-ball'
  | 'ultra-ball'
  | 'master-ball'
  | 'antidote'
  | 'burn-heal'
  | 'ice-heal'
  | 'awakening'
  | 'paralyze-heal'
  | 'full-heal'
  | 'revive'
  | 'max-revive'
  | 'ether'
  | 'rare-candy'
  | 'nugget'

export type Stack = { readonly item: ItemId; readonly count: number }

type Person = { readonly name: string; readonly sprite: string }

/** What an opponent says before the battle, and after losing it. */
type Banter = { readonly intro: string; readonly defeat: string }

/** Looks `sight` cells ahead, and challenges whoever steps into view. */
type Challenger = { readonly facing: Direction; readonly sight: number }

type Nothing = { readonly [key: string]: never }

/** Walking onto it leads to `area`, or to `area#anchor`, which is never an exit itself. */
export type ExitProperties = { readonly to: string; readonly sprite?: string }

/** Solid, in a gap one cell wide; leaves for good. Five `badges` means beating the champion. */
export type GuardProperties = Person & {
  readonly badges: number
  readonly refusal: string
  readonly welcome: string
}

/** Solid. */
export type SignProperties = { readonly text: string }

/** Solid. One who `wanders` has open ground all around. */
export type VillagerProperties = Person & {
  readonly facing: Direction
  readonly lines: readonly string[]
  readonly gift?: Stack
  readonly wanders?: boolean
}

/** Solid. No cell in its line of sight closes a corridor when it is stood on. */
export type TrainerProperties = Person & Challenger & Banter & { readonly team: Team }

/** Solid: the leader, facing south. `badge` counts from 0. */
export type GymProperties = Person &
  Banter & {
    readonly badge: number
    readonly badgeName: string
    readonly element: ElementName
    readonly team: Team
    readonly strategy: 'random' | 'easy' | 'normal' | 'aggressive' | 'defensive' | 'expert'
    readonly rules: 'mainline' | 'arena'
  }

/** Solid: the story's rival. The rules add the starter, at `level`, to the end of `team`. */
export type RematchProperties = Challenger &
  Banter & { readonly meeting: number; readonly level: number; readonly team: Team }

/** Solid, facing south. */
export type ChampionProperties = Banter & { readonly name: string; readonly team: Team }

export type ShopProperties = { readonly stock: readonly ItemId[] }

/** The properties of each type of site. */
export interface SiteProperties {
  exit: ExitProperties
  guard: GuardProperties
  sign: SignProperties
  villager: VillagerProperties
  item: Stack
  trainer: TrainerProperties
  gym: GymProperties
  rematch: RematchProperties
  champion: ChampionProperties
  /** These three lie on a building's door, which is entered from the cell to its south. */
  hospital: Nothing
  home: Nothing
  shop: ShopProperties
  'fishing-spot': Nothing
  safari: Nothing
  trader: Nothing
  'day-care': Nothing
  rival: Nothing
  roamer: Nothing
}

export type SiteType = keyof SiteProperties

export type AdventureSite = {
  [Type in SiteType]: Cell & { readonly type: Type; readonly properties: SiteProperties[Type] }
}[SiteType]

export type AreaProperties = {
  /** Only a plug-in's types appear here unasked, and they keep out of the way. */
  readonly designed: true
  /** How many cells the trainer sees; 13 unless set. */
  readonly sight?: number
  /** Its point on the world map: x grows eastwards, y southwards, about 1 for each area. */
  readonly place: { readonly x: number; readonly y: number }
  readonly wild?: WildTable
}

export interface AdventureArea extends Area {
  readonly terrain: readonly string[]
  readonly objects: readonly AdventureSite[]
  readonly properties: AreaProperties
}
