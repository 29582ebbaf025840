import { type DexSpecies, type Move, moveById, speciesByNumber } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import { HP, MOVE_SLOTS, Moves, nameOf, Species } from '@tallgrass/pokemon'
import { setAilment } from '../effects/ailments.ts'
import { fighterStores } from '../effects/components.ts'
import type { DexRules } from '../effects/dex-rules.ts'
import { buildSet } from './build.ts'
import { writeBody } from './write-build.ts'

/** The Pokédex entry of a Pokémon's species. */
export function speciesOf(world: World, pokemon: Entity): DexSpecies {
  return speciesByNumber(store(world, Species).number[pokemon])
}

/** The moves that a Pokémon holds, by slot. */
export function movesOf(world: World, pokemon: Entity): Move[] {
  const { count, id } = store(world, Moves)
  const first = pokemon * MOVE_SLOTS
  return Array.from(id.subarray(first, first + count[pokemon]), moveById)
}

/**
 * Recomputes stats, types and name after a level-up or an evolution. A nickname and the HP that is
 * missing stay as they are; it neither faints nor revives.
 */
export function growInto(
  world: World,
  rules: DexRules,
  pokemon: Entity,
  level: number,
  species: DexSpecies = speciesOf(world, pokemon),
): void {
  const { hp, max } = store(world, HP)
  const missing = max[pokemon] - hp[pokemon]
  const name = nameOf(world, pokemon)
  const nickname = name === speciesOf(world, pokemon).name ? undefined : name
  writeBody(
    fighterStores(world),
    pokemon,
    buildSet(rules, { species: species.name, level, moves: [], nickname }),
  )
  if (hp[pokemon] > 0) hp[pokemon] = Math.max(1, max[pokemon] - missing)
}

export function restorePp(world: World, pokemon: Entity): void {
  const full = movesOf(world, pokemon).map((move) => move.pp)
  store(world, Moves).pp.set(full, pokemon * MOVE_SLOTS)
}

export function cure(world: World, pokemon: Entity): void {
  setAilment(fighterStores(world), pokemon, 0)
}
