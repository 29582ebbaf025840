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
import { restorePokemon } from '../creatures/creature-rules.ts'
import { ableOf, isEgg, Journey, playJingle, teamOf } from '../journey/journey.ts'
import { journeyTo } from '../wildlife/stock-wildlife.ts'

/** The share of the trainer's money that a wipe-out costs. */
const TOLL = 0.1

/** Makes the trainer's cell the one that a wipe-out returns to. */
export function setRespawn(world: World): void {
  const trainer = trainerOf(world)
  const journey = store(world, Journey)
  const { x, y } = positionOf(world, trainer)
  journey.respawn[trainer] = currentVisit(world)
  journey.respawnX[trainer] = x
  journey.respawnY[trainer] = y
}

/** Heals the whole party as a hospital does, with its jingle. */
export function restoreParty(world: World): void {
  playJingle(world, 'heal')
  for (const pokemon of teamOf(world)) restorePokemon(world, pokemon)
}

function isWipedOut(world: World): boolean {
  if (!world.grid || currentActivity(world)) return false
  return ableOf(world).length === 0 && teamOf(world).some((one) => !isEgg(world, one))
}

function hurryBack(world: World): void {
  const trainer = trainerOf(world)
  const { respawn, respawnX, respawnY } = store(world, Journey)
  const area = visitedArea(world, respawn[trainer])
  const near = area ? { x: respawnX[trainer], y: respawnY[trainer] } : undefined
  const toll = Math.ceil(moneyOf(world, trainer) * TOLL)
  const dropped = toll > 0 ? `, dropping $${toll} on the way` : ''
  say(world, `None of your Pokémon can fight. You hurry back to safety${dropped}.`)
  takeMoney(world, trainer, toll)
  journeyTo(world, area ?? areaOf(world), { near })
  restoreParty(world)
  say(world, 'After a good rest, everyone is ready to try again.')
}

/** Takes a trainer with nobody left to fight back to the respawn point, or else to the area's start. */
export const wipeOut: System = defineSystem({
  name: 'wipeOut',
  phase: 'cleanup',
  when: isWipedOut,
  run: hurryBack,
})
