import type { Cell } from '@tallgrass/areas'
import { flagsOf, has, keyOf, setupOf, store, type World } from '@tallgrass/engine'
import { Encounter, encounterTypesOf, FromMap, positionOf, spriteOf } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Chart, type Thing } from './chart.ts'
import type { Memory } from './memory.ts'
import { WILD } from './roles.ts'
import { type Step, type Ways, walkFrom } from './walk.ts'

/** How a puzzle stands, in the game or in a copy of it. */
export interface Sighting {
  /** Each is a piece's place and state, a changed cell or a flag. */
  readonly facts: readonly string[]
  /** The first of the cells within reach, which tells one side of a boulder from the other. */
  readonly corner: number
  /** The sites within reach that are no pieces. */
  readonly within: readonly Thing[]
  /** The last step of each walk onto or into a piece. */
  readonly touches: readonly Step[]
}

function pieceFacts(world: World, memory: Memory): string[] {
  const types = encounterTypesOf(setupOf(world))
  return [...(world.grid?.occupants ?? [])].flatMap((site) => {
    const type = has(world, site, Encounter) && types.get(store(world, Encounter).type[site])
    if (!type || !memory.mayBePiece(type.id)) return []
    const state = Object.values(store(world, type.component)).map((column) => column[site])
    const name = type.solid || !has(world, site, FromMap) ? type.id : keyOf(world, site)
    return JSON.stringify([name, positionOf(world, site), state, spriteOf(world, site)])
  })
}

/** A piece is a site that passes `isPiece`, or terrain that runs code. `crosses` walks over those on the floor. */
export function sightPuzzle(
  world: World,
  memory: Memory,
  isPiece: (thing: Thing) => boolean,
  crosses = false,
): Sighting {
  const chart = new Chart(world)
  const here = { chart, ...positionOf(world, trainerOf(world)) }
  const stopsAt = (cell: Cell, thing?: Thing): boolean => {
    if (thing && (thing.solid || memory.leadsOut(thing))) return true
    return !crosses && (thing ? isPiece(thing) : !!chart.terrainAt(cell)?.onStep)
  }
  const ways: Ways = (_from, _direction, { to, thing }) => (stopsAt(to, thing) ? [] : undefined)
  const [within, touches] = [new Set<Thing>(), [] as Step[]]
  let corner = chart.indexOf(here)
  for (const step of walkFrom(here, ways)) {
    const { thing, to } = step
    if (to) corner = Math.min(corner, chart.indexOf(to))
    else if (!thing || isPiece(thing)) touches.push(step)
    if (thing && !WILD.has(thing.type) && !memory.mayBePiece(thing.type)) within.add(thing)
  }
  const flags = Object.entries(flagsOf(world)).map((flag) => flag.join('='))
  const facts = [
    ...pieceFacts(world, memory),
    ...flags,
    ...chart.differencesFrom(memory.here.chart),
  ]
  // From terrain that runs code, the way back is open and so is the way on.
  if (chart.terrainAt(here)?.onStep) facts.push(`on ${chart.indexOf(here)}`)
  return { facts, corner, within: [...within], touches }
}
