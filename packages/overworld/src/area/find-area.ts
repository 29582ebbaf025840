import { type Area, adviceFor, type Cell } from '@tallgrass/areas'
import { hashOfArea, perSetup, quoted, type Setup, setupOf, type World } from '@tallgrass/engine'

declare module '@tallgrass/engine' {
  interface ContentKinds {
    area: Area
  }

  interface Campaign {
    /** What `nextArea` goes through, unless the game is given areas of its own. */
    readonly areas: readonly Area[]
    /** Makes the area of an id that `areas` lacks, or returns undefined. It may use only the seed. */
    generateArea?(id: string, seed: number): Area | undefined
    /** The names, by id, of the areas that `generateArea` gives once they are downloaded. */
    readonly areaNames?: Readonly<Record<string, string>>
  }

  interface Features {
    /** The areas that it travels to. A save then names them, so that an edit reaches its game. */
    readonly areas?: readonly Area[]
  }
}

const MOST_LISTED = 20

/** An id that several areas share names none of them. */
const listedAreas = perSetup(({ campaign, plugins }) => {
  const byId = new Map<string, Area | undefined>()
  for (const area of new Set([campaign, ...plugins].flatMap(({ areas = [] }) => areas))) {
    byId.set(area.id, byId.has(area.id) ? undefined : area)
  }
  return byId
})

const generatedAreas = perSetup(() => new Map<string, Area | undefined>())

export function areaNamed(setup: Setup, seed: number, id: string): Area | undefined {
  if (listedAreas(setup).has(id)) return listedAreas(setup).get(id)
  const generated = generatedAreas(setup)
  const name = `${seed}:${id}`
  if (!generated.has(name)) generated.set(name, setup.campaign.generateArea?.(id, seed))
  return generated.get(name)
}

/** The id under which the game's own content gives this very area, if it does. */
export function nameOfArea(world: World, area: Area): string | undefined {
  if (world.origin.areas?.includes(area)) return undefined
  const own = areaNamed(setupOf(world), world.origin.seed, area.id)
  return own && hashOfArea(own) === hashOfArea(area) ? area.id : undefined
}

/** The campaign's or a plug-in's area with this id, or else one of those given. */
export function ownArea(setup: Setup, seed: number, id: string, given: readonly Area[] = []): Area {
  const area = areaNamed(setup, seed, id) ?? given.find((one) => one.id === id)
  if (area) return area
  const ids = [...listedAreas(setup).keys(), ...given.map((one) => one.id)]
  const named = new Set([...ids, ...Object.keys(setup.campaign.areaNames ?? {})])
  const more = setup.campaign.generateArea ? ', or one that it generates' : ''
  throw new Error(
    `${setup.campaign.name} has no area ${quoted(id)}. ${named.size > MOST_LISTED ? adviceFor(id, named) : `Use ${[...named].join(', ')}${more}.`}`,
  )
}

/** The area with this id: the campaign's or a plug-in's, or else one that the game was given. */
export function findArea(world: World, id: string): Area {
  return ownArea(setupOf(world), world.origin.seed, id, world.origin.areas)
}

/** What to call an area that the trainer has not seen. A generated one goes by its id: `Frontier 3`. */
export function areaTitle(world: World, id: string): string {
  const { areaNames = {} } = setupOf(world).campaign
  if (Object.hasOwn(areaNames, id)) return areaNames[id]
  const listed = listedAreas(setupOf(world)).get(id)
  return listed?.name ?? id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ')
}

/** The cell of an anchor. Every area has `start`. */
export function findAnchor(area: Area, name: string): Cell {
  const anchors: Record<string, Cell> = { start: area.start, ...area.anchors }
  if (Object.hasOwn(anchors, name)) return anchors[name]
  const known = Object.keys(anchors).join(', ')
  throw new Error(`The area ${quoted(area.id)} has no anchor ${quoted(name)}. Use ${known}.`)
}
