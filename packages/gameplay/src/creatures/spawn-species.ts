import { type DexRules, spawnPokemon, speciesSet } from '@tallgrass/battle/dex'
import { type DexSpecies, findSpecies } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import { MOVE_SLOTS, Moves, Species } from '@tallgrass/pokemon'
import { type KnownMove, rulesOf } from '../journey/journey-rules.ts'

/** A species, by name or number, with the moves that it has at this level. `rules` makes it for a battle under others than the journey's. */
export function spawnSpecies(
  world: World,
  species: string | number,
  level: number,
  rules?: DexRules,
): Entity {
  if (rules) return spawnPokemon(world, rules, speciesSet(rules, species, level))
  return rulesOf(world).spawn(world, { species: findSpecies(species).name, level }, 'rolled')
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

export function moveIdsOf(world: World, pokemon: Entity): number[] {
  const { count, id } = store(world, Moves)
  return [...id.subarray(pokemon * MOVE_SLOTS, pokemon * MOVE_SLOTS + count[pokemon])]
}

/** The moves that a Pokémon holds, by slot. */
export function knownMoves(world: World, pokemon: Entity): KnownMove[] {
  return moveIdsOf(world, pokemon).map((id) => rulesOf(world).move(world, id, pokemon))
}

/** Puts a move, with full PP, in a slot that is taken or in the first that is free. */
export function putMove(world: World, pokemon: Entity, slot: number, move: KnownMove): void {
  const { count, id, pp } = store(world, Moves)
  id[pokemon * MOVE_SLOTS + slot] = move.id
  pp[pokemon * MOVE_SLOTS + slot] = move.pp
  count[pokemon] = Math.max(count[pokemon], slot + 1)
}

export function lacksPp(world: World, pokemon: Entity): boolean {
  return knownMoves(world, pokemon).some((move, slot) => ppOf(world, pokemon, slot) < move.pp)
}

export function restorePp(world: World, pokemon: Entity): void {
  for (const [slot, move] of knownMoves(world, pokemon).entries())
    putMove(world, pokemon, slot, move)
}
