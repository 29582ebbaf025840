import { speciesOf } from '@tallgrass/battle/dex'
import { MAX_LEVEL } from '@tallgrass/dex'
import { ensure, has, selectAwake, store, type World } from '@tallgrass/engine'
import { Visit } from '@tallgrass/overworld'
import { Party, Species, trainerOf } from '@tallgrass/pokemon'
import { DexRecord } from '../catching/dex-record.ts'
import { levelOf, moveIdsOf } from '../creatures/spawn-species.ts'
import { Growth, lessonsOf } from '../growth/experience.ts'
import { boxOf, Journey, teamOf } from './journey.ts'
import { rulesOf } from './journey-rules.ts'

/** Throws unless a saved journey can be played on. */
export function checkJourney(world: World): void {
  const trainer = trainerOf(world)
  ensure(has(world, trainer, Journey) && has(world, trainer, DexRecord), 'its journey is missing')
  ensure(boxOf(world) !== trainer && has(world, boxOf(world), Party), 'its box is missing')
  if (!world.grid) return
  const respawn = store(world, Journey).respawn[trainer]
  ensure(!respawn || has(world, respawn, Visit), 'its hospital is off the map')
  // A story may begin before the trainer has a Pokémon.
  ensure(teamOf(world).length > 0 || !store(world, Journey).starter[trainer], 'its party is empty')
  const rules = rulesOf(world)
  const isKnown = (move: number): boolean => rules.hasMove(world, move)
  for (const pokemon of selectAwake(world, Species)) {
    ensure(speciesOf(world, pokemon), 'a Pokémon is of no known species')
    ensure(levelOf(world, pokemon) <= MAX_LEVEL, 'a Pokémon is above the top level')
    ensure(moveIdsOf(world, pokemon).every(isKnown), 'a Pokémon holds an unknown move')
    rules.check?.(world, pokemon)
  }
  for (const pokemon of selectAwake(world, Growth)) {
    const lessons = lessonsOf(world, pokemon)
    ensure(Array.isArray(lessons) && lessons.every(isKnown), 'a move to be learned is unknown')
  }
}
