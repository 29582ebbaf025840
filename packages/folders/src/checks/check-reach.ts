import {
  type Area,
  type Cell,
  hasOwnTerrain,
  TERRAIN,
  type TerrainKind,
  terrainOf,
} from '@tallgrass/areas'
import { terrainsOf } from '@tallgrass/overworld'
import { itemKindsOf, lookUpItemId } from '@tallgrass/pokemon'
import type { FolderMap } from '../maps/read-map.ts'
import { mapsOfKnots } from './check-story.ts'
import { knotOf, namesInCode, objectsOf, type PlacedSite, type Survey, sitesOn } from './survey.ts'
import { MapWalk, type Obstacle } from './walk-map.ts'

/** These stay where they are, unless a scene walks them off or a `when` takes them away. */
const FIXTURES = ['sign', 'hospital', 'shop', 'gym', 'trainer', 'villager', 'scene']
/** Code that calls one of these may open a way that no map shows. */
const MOVES_THINGS = /\b(setTerrain|moveTo|place|FieldAbilities)\b/

/** The field abilities of the items that are named anywhere at all. */
function abilitiesOf(survey: Survey): Set<string> {
  const kinds = itemKindsOf(survey.setup)
  const granting = [...kinds.values()].filter((kind) => kind.grants)
  const mentions = [
    ...namesInCode(survey),
    ...Object.keys(survey.definition.items ?? {}),
    ...survey.story.facts.calls.flatMap(({ name, values }) =>
      name === 'give' ? `${values[0]}` : [],
    ),
    ...objectsOf(survey).flatMap(({ properties: { item, gift, stock } }) =>
      JSON.stringify([item, gift, stock]).split(/[",;\n]|\\n| x\d/),
    ),
  ]
  const ids = granting.map(({ id }) => id)
  const held = [...new Set(mentions)].flatMap((name) =>
    kinds.has(name) ? name : (lookUpItemId(ids, name) ?? []),
  )
  return new Set(held.flatMap((id) => [id, kinds.get(id)?.grants ?? []].flat()))
}

class Explorer {
  readonly walks = new Map<FolderMap, MapWalk>()
  private readonly survey: Survey
  private readonly abilities: ReadonlySet<string>
  private readonly directed: ReadonlySet<unknown>
  private readonly arrivals = new Set<string>()

  constructor(survey: Survey) {
    const { calls } = survey.story.facts
    this.survey = survey
    this.abilities = abilitiesOf(survey)
    this.directed = new Set(
      calls.flatMap(({ name, values, knot }) =>
        ['walk', 'setTerrain'].includes(name) ? (values[0] === 'me' ? knot : values[0]) : [],
      ),
    )
  }

  /** Follows every door and every scene's `go` from these places. */
  explore(places: readonly string[]): void {
    const { maps, story } = this.survey
    const travels = new Map<FolderMap, string[]>()
    const played = mapsOfKnots(this.survey)
    for (const { name, knot, values } of story.facts.calls) {
      if (name !== 'go') continue
      if (!played.has(knot)) this.arrivals.add(`${values[0]}`)
      for (const map of played.get(knot) ?? [])
        travels.set(map, [...(travels.get(map) ?? []), `${values[0]}`])
    }
    for (const place of places) this.arrivals.add(place)
    for (const place of this.arrivals) {
      const [id, anchor] = place.split('#', 2)
      const map = maps.get(id)
      if (!map) continue
      const walk = this.walks.get(map) ?? this.newWalk(map)
      this.walks.set(map, walk)
      walk.arriveAt(map.area.anchors?.[anchor] ?? map.area.start)
      const ways = sitesOn(map).filter(
        ({ site, properties }) => properties.to && walk.reaches(site),
      )
      for (const next of [
        ...ways.map(({ properties }) => `${properties.to}`),
        ...(travels.get(map) ?? []),
      ])
        this.arrivals.add(next)
    }
  }

  private obstacleOf(placed: PlacedSite): Obstacle | undefined {
    const { site, properties } = placed
    const type = this.survey.types.get(site.type)
    const mayGo =
      properties.when !== undefined ||
      [site.id, properties.name, knotOf(placed)].some((name) => name && this.directed.has(name))
    if (site.type === 'door' || site.type === 'exit') return mayGo ? undefined : 'way out'
    if (!type?.isSolid?.(properties)) return undefined
    return FIXTURES.includes(site.type) && !mayGo && !properties.wanders ? 'fixed' : 'passing'
  }

  private newWalk(map: FolderMap): MapWalk {
    const { area } = map
    const indexOf = ({ x, y }: Cell): number => y * area.width + x
    const obstacles = sitesOn(map).flatMap((placed) => {
      const obstacle = this.obstacleOf(placed)
      return obstacle ? [[indexOf(placed.site), obstacle] as const] : []
    })
    const changed = new Set(
      Object.entries(area.anchors ?? {}).flatMap(([name, cell]) =>
        this.directed.has(name) ? indexOf(cell) : [],
      ),
    )
    const kinds = this.kindsOf(area)
    const kindAt = (cell: Cell): TerrainKind | undefined => {
      const symbol = terrainOf(area, cell)
      return symbol && changed.has(indexOf(cell)) ? TERRAIN['.'] : kinds.get(symbol ?? '')
    }
    return new MapWalk(area, kindAt, new Map(obstacles))
  }

  private kindsOf(area: Area): Map<string, TerrainKind> {
    const ids = {
      ...Object.fromEntries(Object.entries(TERRAIN).map(([symbol, { id }]) => [symbol, id])),
      ...area.terrains,
    }
    const entries = Object.entries(ids).map(([symbol, id]) => {
      const kind = terrainsOf(this.survey.setup).get(id) ?? TERRAIN['.']
      return [
        symbol,
        this.abilities.has(kind.needs ?? '') ? { ...kind, blocks: false } : kind,
      ] as const
    })
    return new Map(entries)
  }
}

function mustBeReached({ site, properties }: PlacedSite): boolean {
  return site.type !== 'actor' && properties.on !== 'enter' && `${properties.when}` !== 'false'
}

/** A door, or anything that may carry the trainer off or change the map, counts as a way out. */
function checkWayBack(map: FolderMap, walk: MapWalk, { ownTypes, report }: Survey): void {
  const sites = sitesOn(map).filter(({ site }) => walk.reaches(site))
  if (hasOwnTerrain(map.area) || !sites.some(({ properties }) => properties.to)) return
  const exits = sites.filter(
    (placed) => placed.properties.to || knotOf(placed) || ownTypes.has(placed.site.type),
  )
  const trap = walk.deadEnd(exits.map(({ site }) => site))
  if (trap)
    report.notice({ file: map.file }, `a player who comes to ${trap.x},${trap.y} cannot leave.`)
}

const explored = new WeakMap<Survey, Explorer>()

/** How far each map that can be come to can be walked. Undefined if that cannot be told. */
export function walksOf(survey: Survey): ReadonlyMap<FolderMap, MapWalk> | undefined {
  const { definition, maps, broken } = survey
  // A map that could not be read may have had the only door to others.
  if (broken.size > 0 || !maps.has(definition.start.split('#')[0])) return undefined
  const explorer = explored.get(survey) ?? new Explorer(survey)
  if (!explored.has(survey)) explorer.explore([definition.start, ...namesInCode(survey)])
  explored.set(survey, explorer)
  return explorer.walks
}

/** Finds the maps and the objects that no play could come to. */
export function checkReach(survey: Survey): void {
  const { maps, report, ownTypes, code } = survey
  const walks = walksOf(survey)
  if (!walks) return
  for (const map of maps.values()) {
    const walk = walks.get(map)
    if (!walk) {
      report.flaw(
        { file: map.file },
        `the map "${map.area.id}" cannot be reached: no door that can be reached leads to it.`,
      )
      continue
    }
    checkWayBack(map, walk, survey)
    const sites = sitesOn(map)
    const reached = new Set(sites.flatMap(({ site, place }) => (walk.reaches(site) ? place : [])))
    const mayOpen =
      MOVES_THINGS.test(code) &&
      (hasOwnTerrain(map.area) || sites.some(({ site }) => ownTypes.has(site.type)))
    for (const { place, subject } of sites.filter(mustBeReached)) {
      if (reached.has(place)) continue
      reached.add(place)
      if (mayOpen)
        report.notice(
          place,
          `${subject} cannot be reached, unless the campaign's code opens a way.`,
        )
      else report.flaw(place, `${subject} cannot be reached.`)
    }
  }
}
