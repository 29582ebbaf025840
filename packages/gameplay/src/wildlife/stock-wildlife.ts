import { type Area, type Cell, reachableFrom, sitesOf, TERRAIN, terrainOf } from '@tallgrass/areas'
import {
  add,
  currentActivity,
  defineSystem,
  despawn,
  diceOf,
  type Entity,
  type System,
  select,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import {
  areaOf,
  currentVisit,
  distance,
  Encounter,
  Position,
  place,
  positionOf,
  stepsTaken,
  type TravelOptions,
  thingsAt,
  travel,
} from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Journey } from '../journey/journey.ts'
import { spawnLocal } from './local-species.ts'
import { TEMPERS, WILD_STREAM, wildPokemon } from './wild-pokemon.ts'
import { wildTableOf } from './wild-table.ts'

const STEPS_A_RESPAWN = 12
/** Nothing appears nearer to the trainer than this. */
const CLEARING = 6
const TRIES = 8
/** An area without a table has one Pokémon for so many cells of tall grass, up to a limit. */
const CELLS_A_POKEMON = 12
const MOST_WITHOUT_TABLE = 12
const TEMPER_ODDS = [TEMPERS.calm, TEMPERS.calm, TEMPERS.calm, TEMPERS.bold, TEMPERS.shy]

/** Follows from the area's source alone, so it is no state. */
const habitats = new WeakMap<Area, readonly Cell[]>()

function findHabitat(area: Area): Cell[] {
  const taken = new Set(sitesOf(area).map(({ x, y }) => y * area.width + x))
  const floor = reachableFrom(area, area.start).filter(({ x, y }) => !taken.has(y * area.width + x))
  const grass = floor.filter((cell) => TERRAIN[terrainOf(area, cell) ?? 'X'].wild)
  return grass.length === 0 && wildTableOf(area) ? floor : grass
}

function habitatOf(area: Area): readonly Cell[] {
  const habitat = habitats.get(area) ?? findHabitat(area)
  habitats.set(area, habitat)
  return habitat
}

function populationOf(area: Area): number {
  const cells = habitatOf(area).length
  const wanted = wildTableOf(area)?.count ?? Math.min(cells / CELLS_A_POKEMON, MOST_WITHOUT_TABLE)
  return Math.min(Math.ceil(wanted), cells)
}

function hasWildlife(world: World): boolean {
  return setupOf(world).plugins.includes(wildPokemon)
}

function wildlifeOf(world: World): Entity[] {
  return hasWildlife(world) ? select(world, wildPokemon.component, Position) : []
}

function release(world: World): void {
  const dice = diceOf(world, WILD_STREAM)
  const trainerCell = positionOf(world, trainerOf(world))
  for (let tries = 0; tries < TRIES; tries++) {
    const cell = dice.pick(habitatOf(areaOf(world)))
    if (distance(cell, trainerCell) < CLEARING || thingsAt(world, cell).length > 0) continue
    const pokemon = spawnLocal(world, {}, dice)
    const temper = dice.pick(TEMPER_ODDS)
    add(
      world,
      pokemon,
      Encounter.with({ type: wildPokemon.id }),
      wildPokemon.component.with({ temper }),
    )
    place(world, pokemon, cell)
    return
  }
}

function restock(world: World): void {
  if (!world.grid) return
  const trainer = trainerOf(world)
  const visit = currentVisit(world)
  const arrived = store(world, Journey).stocked[trainer] !== visit
  const due = world.pass.stepped && stepsTaken(world) % STEPS_A_RESPAWN === 0
  if (!arrived && (!due || currentActivity(world))) return
  store(world, Journey).stocked[trainer] = visit
  const missing = populationOf(areaOf(world)) - wildlifeOf(world).length
  for (let left = arrived ? missing : Math.min(missing, 1); left > 0; left--) release(world)
}

/** Stocks an area on arrival, and then makes up its losses one at a time. */
export const stockWildlife: System = defineSystem({
  name: 'stockWildlife',
  phase: 'cleanup',
  after: ['pickFollower'],
  when: hasWildlife,
  run: restock,
})

/** Travels, leaving no wild Pokémon behind to weigh on the save. */
export function journeyTo(world: World, to: Area | string, options?: TravelOptions): void {
  for (const pokemon of wildlifeOf(world)) despawn(world, pokemon)
  store(world, Journey).stocked[trainerOf(world)] = 0
  travel(world, to, options)
}
