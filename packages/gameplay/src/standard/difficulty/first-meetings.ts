// In a Nuzlocke, only the first Pokémon that is met in a place may be caught.
import { currentFight, Staging } from '@tallgrass/battle'
import { speciesOf } from '@tallgrass/battle/dex'
import {
  defineSystem,
  type Entity,
  flagOf,
  keepFlag,
  keyOf,
  type System,
  store,
  type World,
} from '@tallgrass/engine'
import { areaOf } from '@tallgrass/overworld'
import { markingsOf } from '@tallgrass/pokemon'
import { carriedItems } from '../../bag/pockets.ts'
import { isMarked } from '../../catching/dex-record.ts'
import { isHooked, livesOnMap } from '../catching/meetings.ts'
import { isNuzlocke } from './difficulty.ts'

/** Floors that share a name are one place. */
function flagOfPlace(world: World): string {
  return `nuzlocke:${areaOf(world).name}`
}

/** One that a map or a scene sets in the way may have to be caught for the story to go on. */
function isBound(world: World, wild: Entity): boolean {
  const isByChance = livesOnMap(world, wild) || isHooked(world, wild)
  return isNuzlocke(world) && isByChance && !markingsOf(world, wild).shiny
}

function isDuplicate(world: World, wild: Entity): boolean {
  return isMarked(world, 'caught', speciesOf(world, wild).number)
}

export function whyNoCatch(world: World, wild: Entity): string | undefined {
  if (!wild || !isBound(world, wild)) return undefined
  const first = flagOf(world, flagOfPlace(world)) ?? keyOf(world, wild)
  if (first !== keyOf(world, wild)) return `You have had your one meeting in ${areaOf(world).name}.`
  return isDuplicate(world, wild) ? 'You have had one already, so it does not count.' : undefined
}

export const noteFirstMeeting: System = defineSystem({
  name: 'noteFirstMeeting',
  phase: 'battle',
  hears: ['battleStarted'],
  when: isNuzlocke,
  run(world) {
    const wild = store(world, Staging).wild[currentFight(world)?.entity ?? 0]
    if (!wild || !isBound(world, wild) || whyNoCatch(world, wild)) return
    if (carriedItems(world).some(({ catchMultiplier }) => catchMultiplier))
      keepFlag(world, flagOfPlace(world), keyOf(world, wild))
  },
})
