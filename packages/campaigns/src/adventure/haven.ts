import { restorePokemon } from '@tallgrass/battle'
import {
  areaOf,
  currentActivity,
  moneyOf,
  positionOf,
  Region,
  Session,
  say,
  store,
  takeMoney,
  trainerOf,
  type World,
} from '@tallgrass/engine'
import { ableOf, Journey, sound, teamOf } from './journey.ts'
import { journeyTo } from './wild/wildlife.ts'

/** The share of the trainer's money that a wipe-out costs. */
const TOLL = 0.1

/** Makes the trainer's cell the one that a wipe-out returns to. */
export function markHaven(world: World): void {
  const trainer = trainerOf(world)
  const journey = store(world, Journey)
  const { x, y } = positionOf(world, trainer)
  journey.haven[trainer] = store(world, Session).region[world.session]
  journey.havenX[trainer] = x
  journey.havenY[trainer] = y
}

export function restoreParty(world: World): void {
  sound(world, 'heal')
  for (const pokemon of teamOf(world)) restorePokemon(world, pokemon)
}

/** Takes a trainer with nobody left to fight back to the haven, or else to the area's start. */
export function wipeOut(world: World): void {
  if (!world.grid || currentActivity(world)) return
  if (ableOf(world).length > 0 || teamOf(world).length === 0) return
  const trainer = trainerOf(world)
  const { haven, havenX, havenY } = store(world, Journey)
  const area = store(world, Region).source[haven[trainer]]
  const at = haven[trainer] && area ? { x: havenX[trainer], y: havenY[trainer] } : undefined
  const toll = Math.ceil(moneyOf(world, trainer) * TOLL)
  const dropped = toll > 0 ? `, dropping $${toll} on the way` : ''
  say(world, `None of your Pokémon can fight. You hurry back to safety${dropped}.`)
  takeMoney(world, trainer, toll)
  journeyTo(world, (at && area) ?? areaOf(world), at)
  restoreParty(world)
  say(world, 'After a good rest, everyone is ready to try again.')
}
