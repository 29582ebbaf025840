// What the inspector can do to a game. Each throws, with advice, for a name that is not known.
import { currentActivity, keepFlag, type World } from '@tallgrass/engine'
import { givePokemon, journeyTo, readPokemon, spawnExact } from '@tallgrass/gameplay'
import { playKnot, setStage } from '@tallgrass/gameplay/story'
import { giveItem, giveMoney, itemIdOf, MOST_HELD, trainerOf } from '@tallgrass/pokemon'

function expectMap(world: World): void {
  if (!world.grid || currentActivity(world))
    throw new Error('Finish the scene, the battle or the menu first.')
}

function amountOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_HELD) return Number(text)
  throw new Error(`"${text}" is not a whole number from 1 to ${MOST_HELD}.`)
}

export function teleport(world: World, place: string): void {
  expectMap(world)
  journeyTo(world, place)
}

export function addItem(world: World, name: string, count: string): void {
  expectMap(world)
  giveItem(world, trainerOf(world), itemIdOf(world, name), amountOf(count))
}

export function addPokemon(world: World, text: string): void {
  expectMap(world)
  givePokemon(world, spawnExact(world, readPokemon(text)))
}

export function addMoney(world: World, amount: string): void {
  expectMap(world)
  giveMoney(world, trainerOf(world), amountOf(amount))
}

/** Unlike a scene, it can take back a quest that is done. */
export function moveQuest(world: World, quest: string, stage: string): void {
  expectMap(world)
  keepFlag(world, `quest:${quest}`, '')
  setStage(world, quest, stage)
}

export function startKnot(world: World, knot: string): void {
  expectMap(world)
  playKnot(world, knot)
}
