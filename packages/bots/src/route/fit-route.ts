import { type Area, adviceFor, type Cell, quoted } from '@tallgrass/areas'
import { setupOf, type World } from '@tallgrass/engine'
import { holds } from '@tallgrass/gameplay/story'
import { distance, findArea } from '@tallgrass/overworld'
import { itemIdOf } from '@tallgrass/pokemon'
import { type MapObject, objectsIn } from '../explore/objects.ts'
import { type Instruction, type Route, RouteError } from './read-route.ts'

const LONGEST_NAME = 30

/** Its name, its class, or the value of any of its properties, such as its knot. */
function namesOf({ site: { id, type, properties = {} } }: MapObject): string[] {
  return [id, type, ...Object.values(properties)].filter((value) => typeof value === 'string')
}

/** The objects that a `meet` may mean. Of several, `when` may leave only one standing. */
export function objectsMeant(world: World, area: Area, site: string | Cell): MapObject[] {
  const objects = objectsIn(setupOf(world), area)
  const meant = objects.filter((object) =>
    typeof site === 'string'
      ? namesOf(object).includes(site)
      : object.cells.some((cell) => distance(cell, site) === 0),
  )
  if (meant.length > 0) return meant
  if (typeof site !== 'string') throw new Error(`${area.id} has no site at ${site.x},${site.y}.`)
  const names = objects
    .flatMap(namesOf)
    .filter((name) => !name.startsWith('#') && name.length <= LONGEST_NAME)
  throw new Error(`${area.id} has no site ${quoted(site)}. ${adviceFor(site, new Set(names))}`)
}

function lookUp(world: World, instruction: Instruction): void {
  const area = findArea(world, instruction.map)
  if (instruction.verb === 'meet') objectsMeant(world, area, instruction.site)
  if (instruction.verb === 'use') itemIdOf(world, instruction.item)
}

/** Throws for the first name that the game does not have, before any of it is played. */
export function checkRoute(world: World, { file, legs, healers }: Route): void {
  const expect = (line: number, test: () => unknown): void => {
    try {
      test()
    } catch (error) {
      throw new RouteError(file, line, (error as Error).message)
    }
  }
  for (const { line, map, site } of healers)
    expect(line, () => objectsMeant(world, findArea(world, map), site))
  for (const { line, goal, instructions } of legs) {
    expect(line, () => holds(world, goal))
    for (const instruction of instructions)
      expect(instruction.line, () => lookUp(world, instruction))
  }
}
