import type { Area } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { areaOf, type Journal, type PlaceView, visitedAreas } from '@tallgrass/overworld'
import { StoryBook } from '../book.ts'
import { type Chart, chartOf } from './chart.ts'

type Places = Pick<Journal, 'places' | 'unvisited' | 'here' | 'goalPlace'>

/** Words after which a place is only a bearing: "north of Frostmere". */
const BEARING = /\b(?:(?:north|south|east|west) of|from|beyond|past) (?:the )?$/i

const uncharted = new WeakMap<Area, readonly PlaceView[]>()
const goals = new WeakMap<Chart, { goal: string; id?: string }>()

/** An area that is generated is on no chart, and stands for itself. */
function placeOfGenerated(area: Area): readonly PlaceView[] {
  const places = uncharted.get(area) ?? chartOf([area]).places
  uncharted.set(area, places)
  return places
}

/** The last place that a sentence names. One that it gives only as a bearing counts least. */
function placeNamedIn(text: string, places: readonly PlaceView[]): string | undefined {
  const mentions = places.flatMap(({ id, name }) => {
    const words = name.replace(/^The /, '')
    const start = text.lastIndexOf(words)
    const end = start + words.length
    if (start < 0 || /[\p{L}\d]/u.test(text.charAt(end))) return []
    return { id, start, end, isBearing: Number(BEARING.test(text.slice(0, start))) }
  })
  return mentions.sort((a, b) => a.isBearing - b.isBearing || b.end - a.end || a.start - b.start)[0]
    ?.id
}

function goalPlaceOf(chart: Chart, goal: string): string | undefined {
  if (goals.get(chart)?.goal !== goal)
    goals.set(chart, { goal, id: placeNamedIn(goal, chart.places) })
  return goals.get(chart)?.id
}

/** What the region map shows. */
export function viewPlaces(world: World, goal: string): Places {
  const { chart } = StoryBook.of(world)
  const waiting = new Map(chart.places.map((place) => [place.id, place]))
  const ownerOf = (id: string): string => (Object.hasOwn(chart.within, id) ? chart.within[id] : id)
  const charted = new Set(waiting.keys())
  const places: PlaceView[] = []
  for (const area of visitedAreas(world)) {
    const id = ownerOf(area.id)
    const place = waiting.get(id)
    if (place) places.push(place)
    else if (!charted.has(id)) places.push(...placeOfGenerated(area))
    waiting.delete(id)
  }
  const goalPlace = goalPlaceOf(chart, goal)
  const unvisited = [...waiting.values()].map((place) =>
    place.id === goalPlace ? place : { ...place, name: '', services: [] },
  )
  const at = world.grid ? ownerOf(areaOf(world).id) : ''
  const here = places.find(({ id }) => id === at) ?? places.find(({ links }) => links.includes(at))
  return { places, unvisited, ...(here && { here: here.id }), ...(goalPlace && { goalPlace }) }
}
