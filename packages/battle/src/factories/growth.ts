import { DexError, type DexSpecies, type Move, moveById, speciesByNumber } from '@tallgrass/dex'
import { type Entity, store, type World } from '@tallgrass/engine'
import { HP, MOVE_SLOTS, Moves, nameOf, Species } from '@tallgrass/pokemon'
import { setAilment } from '../effects/ailments.ts'
import { fighterStores } from '../effects/components.ts'
import type { DexRules } from '../effects/dex-rules.ts'
import { buildSet, isOffered, MOST_MOVES } from './build.ts'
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

/** Puts a move, with full PP, in place of the one in a slot, or else in the first free slot. */
export function teachMove(
  world: World,
  rules: DexRules,
  pokemon: Entity,
  move: Move,
  slot: number = store(world, Moves).count[pokemon],
): void {
  const { count, id, pp } = store(world, Moves)
  const last = Math.min(count[pokemon], MOST_MOVES - 1)
  if (!isOffered(rules, move)) {
    throw new DexError(`${move.name} is not offered under ${rules.name} rules. Teach another move.`)
  }
  if (!Number.isInteger(slot) || slot < 0 || slot > last) {
    throw new DexError(`${move.name} cannot go in slot ${slot}. Give a slot from 0 to ${last}.`)
  }
  id[pokemon * MOVE_SLOTS + slot] = move.id
  pp[pokemon * MOVE_SLOTS + slot] = move.pp
  count[pokemon] = Math.max(count[pokemon], slot + 1)
}

export function restorePp(world: World, pokemon: Entity): void {
  const full = movesOf(world, pokemon).map((move) => move.pp)
  store(world, Moves).pp.set(full, pokemon * MOVE_SLOTS)
}

export function cure(world: World, pokemon: Entity): void {
  setAilment(fighterStores(world), pokemon, 0)
}
