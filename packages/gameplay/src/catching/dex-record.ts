import { defineComponent, defineSystem, type System, store, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'

/** One bit for each Pokédex number. */
const BYTES = 129

/** The species that the trainer has seen, and those that they have owned. */
export const DexRecord = defineComponent('DexRecord', {
  seen: ['u8', BYTES],
  caught: ['u8', BYTES],
})

export type Mark = 'seen' | 'caught'

function byteOf(world: World, species: number): number {
  return trainerOf(world) * BYTES + (species >> 3)
}

export function isMarked(world: World, mark: Mark, species: number): boolean {
  return ((store(world, DexRecord)[mark][byteOf(world, species)] >> (species & 7)) & 1) === 1
}

/** What is caught has been seen, too. */
export function record(world: World, mark: Mark, species: number): void {
  const marks = store(world, DexRecord)
  marks.seen[byteOf(world, species)] |= 1 << (species & 7)
  marks[mark][byteOf(world, species)] |= 1 << (species & 7)
}

/** Notes the foe of whatever battle is on, whichever encounter type started it. */
export const recordFoe: System = defineSystem({
  name: 'recordFoe',
  phase: 'battle',
  hears: ['sentOut'],
  run(world, { side, pokemon }) {
    if (side === 1) record(world, 'seen', pokemon.species)
  },
})
