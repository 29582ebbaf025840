import { restorePokemon } from '@tallgrass/battle'
import {
  currentActivity,
  defineSystem,
  type System,
  say,
  store,
  type World,
} from '@tallgrass/engine'
import { areaOf, currentVisit, positionOf, visitedArea } from '@tallgrass/overworld'
import { moneyOf, takeMoney, trainerOf } from '@tallgrass/pokemon'
import { ableOf, Journey, sound, teamOf } from './journey.ts'
import { journeyTo } from './wild/wildlife.ts'

/** The share of the trainer's money that a wipe-out costs. */
const TOLL = 0.1

/** Makes the trainer's cell the one that a wipe-out returns to. */
export function markHaven(world: World): void {
  const trainer = trainerOf(world)
  const journey = store(world, Journey)
  const { x, y } = positionOf(world, trainer)
  journey.haven[trainer] = currentVisit(world)
  journey.havenX[trainer] = x
  journey.havenY[trainer] = y
}

export function restoreParty(world: World): void {
  sound(world, 'heal')
  for (const pokemon of teamOf(world)) restorePokemon(world, pokemon)
}

function isWipedOut(world: World): boolean {
  if (!world.grid || currentActivity(world)) return false
  return ableOf(world).length === 0 && teamOf(world).length > 0
}

function hurryBack(world: World): void {
  const trainer = trainerOf(world)
  const { haven, havenX, havenY } = store(world, Journey)
  const area = visitedArea(world, haven[trainer])
  const near = area ? { x: havenX[trainer], y: havenY[trainer] } : undefined
  const toll = Math.ceil(moneyOf(world, trainer) * TOLL)
  const dropped = toll > 0 ? `, dropping $${toll} on the way` : ''
  say(world, `None of your Pokémon can fight. You hurry back to safety${dropped}.`)
  takeMoney(world, trainer, toll)
  journeyTo(world, area ?? areaOf(world), { near })
  restoreParty(world)
  say(world, 'After a good rest, everyone is ready to try again.')
}

/** Takes a trainer with nobody left to fight back to the haven, or else to the area's start. */
export const wipeOut: System = defineSystem({
  name: 'wipeOut',
  phase: 'cleanup',
  when: isWipedOut,
  run: hurryBack,
})
