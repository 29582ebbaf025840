import type { Area, Cell } from '@tallgrass/areas'
import { speciesOf } from '@tallgrass/battle/dex'
import {
  Active,
  add,
  currentActivity,
  defineSystem,
  despawn,
  diceOf,
  type Entity,
  has,
  quoted,
  type System,
  select,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import {
  Away,
  areaOf,
  currentVisit,
  distance,
  Encounter,
  Position,
  place,
  positionOf,
  STEPS_A_DAY,
  sourceTerrainOf,
  stepsTaken,
  type TravelOptions,
  terrainKindAt,
  thingsAt,
  travel,
} from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Journey } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { habitatsOf } from './habitats.ts'
import { spawnLocal } from './local-species.ts'
import { TIMES, type WildEntry } from './read-wild.ts'
import { entriesNow, pickWeighted, speciesNamed, wildEntriesOf } from './wild-entries.ts'
import { TEMPERS, WILD_STREAM, wildPokemon } from './wild-pokemon.ts'
import { tableProblems, wildCountOf } from './wild-problems.ts'
import { wildTableOf } from './wild-table.ts'

const STEPS_A_RESPAWN = 12
/** Nothing appears nearer to the trainer than this. A table in text may be for a small map. */
const CLEARING = { usual: 6, inText: 3 }
const TRIES = 8
/** Unless an area says how many it has: one Pokémon for so many cells, up to a limit. */
const DENSITY = {
  strays: { cells: 12, most: 12 },
  land: { cells: 8, most: 24 },
  water: { cells: 20, most: 12 },
}
const TEMPER_ODDS = [TEMPERS.calm, TEMPERS.calm, TEMPERS.calm, TEMPERS.bold, TEMPERS.shy]

/** Where Pokémon live at this time of day. Its `weight` is how many of them. */
interface Range {
  readonly cells: readonly Cell[]
  readonly weight: number
  /** Only with a table in text. */
  readonly entries?: readonly WildEntry[]
}

function roomFor(cells: readonly Cell[], density: { cells: number; most: number }): number {
  return Math.ceil(Math.min(cells.length / density.cells, density.most))
}

function rangesOf(world: World): Range[] {
  const area = areaOf(world)
  const table = wildTableOf(area)
  if (!table && !wildEntriesOf(area) && !rulesOf(world).strays) return []
  const habitats = [...habitatsOf(setupOf(world), area)]
  if (!wildEntriesOf(area)) {
    return habitats.map(([, cells]) => ({
      cells,
      weight: Math.ceil(table?.count ?? roomFor(cells, DENSITY.strays)),
    }))
  }
  return habitats
    .map(([where, cells]) => ({
      cells,
      weight: roomFor(cells, where === 'water' ? DENSITY.water : DENSITY.land),
      entries: entriesNow(world, [where]),
    }))
    .filter(({ weight, entries }) => weight > 0 && entries.length > 0)
}

function populationOf(area: Area, ranges: readonly Range[]): number {
  const wanted = wildCountOf(area) ?? ranges.reduce((sum, { weight }) => sum + weight, 0)
  return Math.min(
    wanted,
    ranges.reduce((sum, { cells }) => sum + cells.length, 0),
  )
}

function hasWildlife(world: World): boolean {
  return setupOf(world).plugins.includes(wildPokemon)
}

function wildlifeOf(world: World): Entity[] {
  return hasWildlife(world) ? select(world, wildPokemon.component, Position) : []
}

function release(world: World, ranges: readonly Range[]): void {
  const dice = diceOf(world, WILD_STREAM)
  const trainerCell = positionOf(world, trainerOf(world))
  for (let tries = 0; tries < TRIES; tries++) {
    const { cells, entries } = ranges.length > 1 ? pickWeighted(ranges, dice) : ranges[0]
    const cell = dice.pick(cells)
    if (distance(cell, trainerCell) < (entries ? CLEARING.inText : CLEARING.usual)) continue
    const isChanged = terrainKindAt(world, cell)?.id !== sourceTerrainOf(areaOf(world), cell)
    if (isChanged || thingsAt(world, cell).length > 0) continue
    const entry = entries && pickWeighted(entries, dice)
    const wishes = entry ? { species: entry.species, level: dice.between(...entry.levels) } : {}
    const pokemon = spawnLocal(world, wishes, dice)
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

/** Takes away those whose time of day is over, and returns how many. */
function sendToRest(world: World, ranges: readonly Range[]): number {
  if (!wildEntriesOf(areaOf(world))) return 0
  const about = ranges.flatMap(({ entries = [] }) =>
    entries.map(({ species }) => speciesNamed(species)),
  )
  const resting = wildlifeOf(world).filter(
    (one) => !about.includes(speciesOf(world, one)) && !has(world, one, Active),
  )
  for (const pokemon of resting) despawn(world, pokemon)
  return resting.length
}

/** Where strays roam, a `wild` that is no table may be another engine's, and is passed over. */
function checkTable(world: World, area: Area): void {
  if (rulesOf(world).strays && !wildEntriesOf(area)) return
  const problems = tableProblems(setupOf(world), area)
  if (problems.length > 0) throw new Error(`The area ${quoted(area.id)}: ${problems.join(' ')}`)
}

function hasArrived(world: World): boolean {
  return store(world, Journey).stocked[trainerOf(world)] !== currentVisit(world)
}

function restock(world: World): void {
  if (!world.grid) return
  const arrived = hasArrived(world)
  const steps = stepsTaken(world)
  const due = world.pass.stepped && steps % STEPS_A_RESPAWN === 0
  if (!arrived && (!due || currentActivity(world))) return
  const area = areaOf(world)
  if (arrived) checkTable(world, area)
  store(world, Journey).stocked[trainerOf(world)] = currentVisit(world)
  const ranges = rangesOf(world)
  const rested = sendToRest(world, ranges)
  const isNewTime = !!wildEntriesOf(area) && steps % (STEPS_A_DAY / TIMES.length) === 0
  const missing = populationOf(area, ranges) - wildlifeOf(world).length
  const wanted = arrived || isNewTime ? missing : Math.min(missing, rested + 1)
  for (let left = wanted; left > 0; left--) release(world, ranges)
}

/** Stocks an area on arrival, and then makes up its losses one at a time. */
export const stockWildlife: System = defineSystem({
  name: 'stockWildlife',
  phase: 'cleanup',
  after: ['pickFollower'],
  when: hasWildlife,
  run: restock,
})

/** However the trainer has travelled, it leaves no wild Pokémon behind, and stocks the new area. */
export const settleWildlife: System = defineSystem({
  name: 'settleWildlife',
  phase: 'settle',
  hears: ['entered'],
  when: hasWildlife,
  run(world) {
    for (const pokemon of select(world, wildPokemon.component, Away)) {
      if (!has(world, pokemon, Active)) despawn(world, pokemon)
    }
    if (hasArrived(world)) restock(world)
  },
})

/** Travels, and has the area stocked afresh even if the trainer is in it already. */
export function journeyTo(world: World, to: Area | string, options?: TravelOptions): void {
  for (const pokemon of wildlifeOf(world)) despawn(world, pokemon)
  store(world, Journey).stocked[trainerOf(world)] = 0
  travel(world, to, options)
}
