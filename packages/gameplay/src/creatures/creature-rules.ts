import type { RuleSet, Strategy } from '@tallgrass/battle'
import {
  defineService,
  type Entity,
  emit,
  keyOf,
  type Service,
  type World,
} from '@tallgrass/engine'
import { lift } from '@tallgrass/overworld'
import { ELEMENTS, type ElementName, trainerOf, viewPokemon } from '@tallgrass/pokemon'
import type { BattleMenu } from '../battle/define-menu.ts'
import { EXACT_FIELDS, type ExactPokemon } from './exact-pokemon.ts'

const WISHES: Readonly<Record<string, readonly string[]>> = {
  element: ELEMENTS,
  rarity: ['common', 'rare', 'legendary'],
}

/**
 * Wishes for `spawnWild`. An element or a rarity is met if the campaign has such a species. On a
 * journey it also takes all that an `ExactPokemon` has.
 */
export interface WildOptions extends Omit<ExactPokemon, 'species'> {
  /** A Pokédex number or, on a journey, a name. */
  readonly species?: number | string
  readonly element?: ElementName
  readonly rarity?: 'common' | 'rare' | 'legendary'
}

/** A chance as whole numbers, so that a test can script the roll. */
export interface Odds {
  readonly times: number
  readonly outOf: number
}

/** A campaign's Pokémon and battles. Encounter types go through it, and so fit any campaign. */
export interface CreatureRules {
  readonly rules: RuleSet
  readonly menu: BattleMenu
  readonly wildStrategy: Strategy
  readonly trainerStrategy: Strategy
  /** Makes a Pokémon that suits the place and the trainer's progress. */
  spawnWild(world: World, options: WildOptions): Entity
  /** Makes just this Pokémon. Only a journey can. */
  spawnExact?(world: World, pokemon: ExactPokemon): Entity
  /** How likely a ball of this kind is to catch the Pokémon as it is now. */
  catchOdds(world: World, pokemon: Entity, ball: string): Odds
  /** Makes a Pokémon the player's, wherever the campaign keeps new ones. */
  keep(world: World, pokemon: Entity): void
  /** Does what a hospital does. */
  restore(world: World, pokemon: Entity): void
  /** Gives it the growth of so many steps of care, and says what came of it. */
  grow(world: World, pokemon: Entity, steps: number): void
  /** A price or a prize in this campaign's money, given what it would be in Classic. */
  worth(world: World, classicAmount: number): number
}

/** The service through which a campaign says how its Pokémon are made, caught, kept and grown. */
export const Creatures: Service<CreatureRules> = defineService('Pokémon and battle rules')

/** A new Pokémon of the campaign's choosing, owned by nobody. */
export function spawnWild(world: World, options: WildOptions = {}): Entity {
  const exact: readonly string[] = Creatures.of(world).spawnExact ? EXACT_FIELDS : []
  for (const [wish, value] of Object.entries(options)) {
    const isKnown = wish === 'species' ? Number.isInteger(value) : WISHES[wish]?.includes(value)
    if (isKnown || exact.includes(wish) || value === undefined) continue
    const allowed = Object.entries(WISHES).map(([name, values]) => `${name} (${values.join(', ')})`)
    throw new Error(
      `spawnWild cannot use ${wish}: ${value}. It takes species (a Pokédex number), ${allowed.join(' and ')}; and on a journey ${EXACT_FIELDS.join(', ')}.`,
    )
  }
  return Creatures.of(world).spawnWild(world, options)
}

/**
 * Just this Pokémon, owned by nobody. What is left out is rolled, or follows from its level, which
 * is 5 unless given. It throws for a name that the game does not have.
 * @example givePokemon(world, spawnExact(world, { species: 'Eevee', level: 12, item: 'Oran Berry' }))
 */
export function spawnExact(world: World, pokemon: ExactPokemon): Entity {
  const entity = Creatures.of(world).spawnExact?.(world, pokemon)
  if (entity) return entity
  throw new Error('spawnExact needs a journey, which this campaign is not. Use spawnWild.')
}

/** Hands a Pokémon to the player, from the map or from whoever holds it. */
export function givePokemon(world: World, pokemon: Entity): void {
  lift(world, pokemon)
  Creatures.of(world).keep(world, pokemon)
  emit(world, {
    type: 'joined',
    who: keyOf(world, trainerOf(world)),
    pokemon: viewPokemon(world, pokemon),
  })
}

/** Does for one Pokémon what the campaign's hospital does, even if it has fainted. */
export function restorePokemon(world: World, pokemon: Entity): void {
  Creatures.of(world).restore(world, pokemon)
}

/** Gives a Pokémon the growth of so many steps: maximum HP in Classic, experience in Adventure. */
export function growPokemon(world: World, pokemon: Entity, steps: number): void {
  Creatures.of(world).grow(world, pokemon, steps)
}

/** Scales a price or a prize from Classic's few dollars to the campaign's money. */
export function worth(world: World, classicAmount: number): number {
  return Creatures.of(world).worth(world, classicAmount)
}
