// All that differs between a journey under Mainline and one under the Standard rules.
import type { Fight, RuleSet, TeamProfile } from '@tallgrass/battle'
import type { DexSpecies } from '@tallgrass/dex'
import {
  type Choice,
  defineService,
  type Entity,
  type Fact,
  type Service,
  type Setup,
  type World,
} from '@tallgrass/engine'
import type { EncounterPlugin } from '@tallgrass/overworld'
import type { ElementName, ItemKind, PokemonView } from '@tallgrass/pokemon'
import type { BattleContext } from '../battle/define-menu.ts'
import type { ExactPokemon, Team } from '../creatures/exact-pokemon.ts'
import type { MoveSheet, Traits } from '../menus/sheets.ts'

/** A move, as the menus outside a battle show it. */
export interface KnownMove extends Omit<MoveSheet, 'maxPp'> {
  readonly id: number
  /** When it is full. */
  readonly pp: number
  /** Such as `physical, power 40`. */
  readonly about: string
}

/** What a Pokémon can evolve into. */
export interface NewForm {
  /** Tells it from the others on offer. */
  readonly id: number
  readonly name: string
  readonly species: number
  readonly form?: string
  readonly element: ElementName
}

/** What a side may do now in a battle. */
export interface Turn {
  /** A `replacement` follows a faint, or comes in the middle of a turn. */
  readonly asks: 'turn' | 'replacement' | 'revival'
  readonly moves: Choice[]
  readonly switches: Choice[]
  readonly whyNoSwitch?: string
  readonly whyNoBag?: string
  /** Why it can do nothing but its move, why it cannot run, and why no ball can reach its foe. */
  readonly whyBound?: string
  readonly whyTrapped?: string
  readonly whyOutOfReach?: string
  /** It gets away from any wild Pokémon. */
  readonly slipsAway?: boolean
  readonly teraMoves?: Choice[]
  readonly teraType?: string
  readonly team?: TeamProfile
}

/** What is left out of a `rolled` Pokémon is left to chance. A `fixed` one is the same every time. */
export type Filling = 'rolled' | 'fixed'

export interface Holding {
  /** Gives its `item`; or else has the party's `member` pick one, or give up its own if it `takes`. */
  readonly menu: EncounterPlugin
  fits(world: World, item: ItemKind): boolean
  itemOf(world: World, pokemon: Entity): ItemKind | undefined
}

export interface Breeding {
  canBreed(world: World, one: Entity, other: Entity): boolean
  eggOf(world: World, one: Entity, other: Entity): ExactPokemon
}

export interface JourneyRules {
  readonly battle: RuleSet
  /** Any species may stray into an area that has no wild table. */
  readonly strays?: boolean
  /** The box's first list has a switch to let a Pokémon go. Its grid can under any rules. */
  readonly releases?: boolean
  /** Moves are learned and forms taken before a scene goes on, and not once it is over. */
  readonly growsMidScene?: boolean
  /** A wild Pokémon that is fled from in a narrow passage goes away. */
  readonly clearsPassages?: boolean
  readonly holding?: Holding
  readonly breeding?: Breeding

  /** A sentence for each name that the rules do not know, and each field that they lack. */
  faultsOf(setup: Setup, pokemon: ExactPokemon): string[]
  spawn(world: World, pokemon: Team[number], filling: Filling): Entity
  /** Throws unless a saved Pokémon can be played with. */
  check?(world: World, pokemon: Entity): void

  hasMove(world: World, id: number): boolean
  /** By its id or its name. An unknown name throws. */
  move(world: World, move: number | string, holder?: Entity): KnownMove
  /** The ids of the moves that come on reaching a level, and of all that it could have had by its own. */
  movesAt(world: World, pokemon: Entity, level: number): number[]
  movesSoFar(world: World, pokemon: Entity): number[]

  /** The level past which nothing grows for now, if there is one. */
  levelCapOf?(world: World): number | undefined
  /** The share of a trainer battle's experience that one of this level learns, if not all of it. */
  paceOf?(world: World, level: number): number
  /** Why a remedy that would help may not be given. */
  whyForbidden?(world: World, item: ItemKind, pokemon: Entity): string | undefined
  setLevel(world: World, pokemon: Entity, level: number): void
  /** What beating these foes does for it, besides the experience. */
  train?(world: World, pokemon: Entity, foes: readonly { species: DexSpecies }[]): void
  /** For one that has just gained a level. */
  formsOpenTo(world: World, pokemon: Entity): NewForm[]
  /** Returns the ids of the moves that come with the form. `since` is the first level that it has just gained. */
  evolve(world: World, pokemon: Entity, form: NewForm, since: number): number[]
  /** What follows once an evolution has been shown. `from` is the Pokémon as it was. */
  afterEvolving?(world: World, from: PokemonView): void

  /** A sentence on how a species, or this form of it, evolves. */
  evolutionOf(species: DexSpecies, form?: string): string
  /** What a summary tells besides its stats and moves. */
  factsOf?(world: World, pokemon: Entity): Fact[]
  /** The same, for a client that lays them out. */
  traitsOf?(world: World, pokemon: Entity): Traits

  turnOf(context: BattleContext): Turn
  showHealed(fight: Fight, pokemon: Entity): void
}

const NAME = 'the rules of a journey'

export const JourneyRules: Service<JourneyRules> = defineService(NAME)

export function rulesOf(world: World): JourneyRules {
  return JourneyRules.of(world)
}

/** Undefined in a game that is no journey. */
export function rulesIn({ services }: Setup): JourneyRules | undefined {
  return services.get(NAME) as JourneyRules | undefined
}
