import { currentFight } from '@tallgrass/battle'
import {
  currentActivity,
  defineComponent,
  Species,
  store,
  trainerOf,
  type World,
} from '@tallgrass/engine'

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
export function recordFoe(world: World): void {
  const fight = currentActivity(world) ? currentFight(world) : undefined
  const foe = fight?.side.active[fight.far]
  if (foe) record(world, 'seen', store(world, Species).number[foe])
}
