import { type DexRules, movesOf, spawnPokemon, speciesSet } from '@tallgrass/battle/dex'
import type { DexSpecies } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import { MOVE_SLOTS, Moves, Species } from '@tallgrass/pokemon'
import { rulesOf } from '../journey/journey.ts'

/** A species, by name or number, with the best moves that it has at this level. */
export function spawnSpecies(
  world: World,
  species: string | number,
  level: number,
  rules: DexRules = rulesOf(world),
): Entity {
  return spawnPokemon(world, rules, speciesSet(rules, species, level))
}

/** A Pokémon's level. */
export function levelOf(world: World, pokemon: Entity): number {
  return store(world, Species).level[pokemon]
}

/** The total of its base stats: about 300 for a starter, 530 for its final form. */
export function strengthOf({ baseStats }: DexSpecies): number {
  return Object.values(baseStats).reduce((sum, stat) => sum + stat)
}

export function ppOf(world: World, pokemon: Entity, slot: number): number {
  return store(world, Moves).pp[pokemon * MOVE_SLOTS + slot]
}

export function lacksPp(world: World, pokemon: Entity): boolean {
  return movesOf(world, pokemon).some((move, slot) => ppOf(world, pokemon, slot) < move.pp)
}
