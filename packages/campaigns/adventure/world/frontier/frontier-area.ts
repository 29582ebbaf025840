import { MAX_LEVEL } from 'tallgrass/battle'
import type { Cell } from 'tallgrass/campaign'
import { Chance, generateTrail, type Trail } from 'tallgrass/campaign'
import { sign, site } from '../plan.ts'
import { buildingsOf, decor } from '../scenery.ts'
import type { AdventureArea, AdventureSite, ExitProperties, WildTable } from '../sites.ts'
import { type Habitat, habitatAt, nativesOf } from './habitats.ts'
import { EPITHETS, LANDSCAPES } from './landscapes.ts'
import { findsOn, guestsOn, isRare, outpostOn, trainersOn } from './populate.ts'

/** The highest level at a depth is this plus the depth. */
const BASE_LEVEL = 44
const AREAS_AN_OUTPOST = 3
const CAVE_SIGHT = 5
/** On the world map the Frontier winds north, to and fro, in rows of this many areas. */
const AREAS_A_ROW = 8
/** Sets the people of an area apart from its land, which follows from the same seed and depth. */
const PEOPLE = 1

export function frontierId(depth: number): string {
  return `frontier-${depth}`
}

/** The depth that an id names, or undefined if it is not the Frontier's. */
export function depthOf(id: string): number | undefined {
  const digits = /^frontier-([1-9]\d{0,8})$/.exec(id)?.[1]
  return digits ? Number(digits) : undefined
}

/** The first row begins with the last two designed areas. */
function placeAt(depth: number): Cell {
  const row = Math.floor((depth + 1) / AREAS_A_ROW)
  const column = (depth + 1) % AREAS_A_ROW
  return { x: row % 2 === 0 ? column : AREAS_A_ROW - 1 - column, y: 0 - row }
}

function areasToOutpost(depth: number): number {
  return (AREAS_AN_OUTPOST - (depth % AREAS_AN_OUTPOST)) % AREAS_AN_OUTPOST
}

function directions(name: string, depth: number, { species }: Habitat): string {
  const ahead = ['right here', 'one area east', 'one area west'][areasToOutpost(depth)]
  const rare = species.filter(isRare).map((one) => one.name)
  const rumour = rare.length > 0 ? ` Sighted in these parts: ${rare.join(', ')}.` : ''
  return `${name}, area ${depth} of the Frontier. Nearest hospital and shop: ${ahead}.${rumour}`
}

function exitsOn({ start, end }: Trail, depth: number, entrance: ExitProperties): AdventureSite[] {
  const back: ExitProperties = depth === 1 ? entrance : { to: `${frontierId(depth - 1)}#end` }
  return [0, 1].flatMap((lane) => [
    site('exit', start.x - 1, start.y + lane, back),
    site('exit', end.x + 1, end.y + lane, { to: frontierId(depth + 1) }),
  ])
}

function wildTable({ species }: Habitat, level: number, chance: Chance): WildTable {
  const swimmers = chance.shuffled(nativesOf('coast').filter((one) => !isRare(one)))
  return {
    levels: [level - 4, level],
    count: 12,
    species: species.map((one) => ({ name: one.name, weight: isRare(one) ? 1 : 3 })),
    water: swimmers.slice(0, 4).map(({ name }) => name),
  }
}

/** The area at a depth, from 1. `entrance` is where the first one leads back to. */
export function frontierArea(seed: number, depth: number, entrance: ExitProperties): AdventureArea {
  const habitat = habitatAt(seed, depth)
  const { biome } = habitat
  const trail = generateTrail({ seed, depth, biome, outpost: areasToOutpost(depth) === 0 })
  const { width, height, terrain, start, end, signpost, landmark } = trail
  const chance = new Chance(seed, depth, PEOPLE)
  const level = Math.min(MAX_LEVEL, BASE_LEVEL + depth)
  const name = `${chance.pick(EPITHETS)} ${chance.pick(LANDSCAPES[biome].nouns)}`
  const objects = [
    ...exitsOn(trail, depth, entrance),
    sign(signpost.x, signpost.y, directions(name, depth, habitat)),
    ...outpostOn(trail),
    ...findsOn(trail, depth, chance),
    ...trainersOn(trail, nativesOf(biome), depth, level, chance),
    ...guestsOn(trail, chance),
  ]
  const sights = landmark
    ? [decor(chance.pick(LANDSCAPES[biome].landmarks), landmark.x, landmark.y)]
    : []
  return {
    id: frontierId(depth),
    name,
    theme: biome,
    style: 'tiles',
    width,
    height,
    start,
    anchors: { end },
    terrain,
    objects,
    decor: [...sights, ...buildingsOf(objects)],
    properties: {
      designed: true,
      place: placeAt(depth),
      wild: wildTable(habitat, level, chance),
      ...(biome === 'cave' && { sight: CAVE_SIGHT }),
    },
  }
}
