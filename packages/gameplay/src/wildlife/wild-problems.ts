import type { Area } from '@tallgrass/areas'
import { quote } from '@tallgrass/dex'
import type { Setup } from '@tallgrass/engine'
import { type GameContent, sourceTerrainOf, terrainsOf } from '@tallgrass/overworld'
import { guessAmong } from '@tallgrass/pokemon'
import { entriesOf } from '../creatures/read-team.ts'
import { faultOf, faultsOfExact } from '../creatures/spawn-checked.ts'
import { habitatsOf } from './habitats.ts'
import { readWildEntry, TIMES } from './read-wild.ts'
import { LAND, WATERS, wildEntriesOf } from './wild-entries.ts'
import { wildTableOf } from './wild-table.ts'

const MOST_WILD = 200
const USUAL_WORDS = ` Use a weight such as x3, or ${[...TIMES, LAND, ...WATERS].join(', ')}.`

/** How many are about at once, if the area says. Tiled may give the number as text. */
export function wildCountOf({ properties }: Area): number | undefined {
  const given = String(properties?.wildCount).trim()
  return /^\d+$/.test(given) && Number(given) <= MOST_WILD ? Number(given) : undefined
}

function entryProblems(setup: Setup, text: string): string[] {
  const unreadable = faultOf(() => readWildEntry(text))
  if (unreadable.length > 0) return unreadable
  const { species, places } = readWildEntry(text)
  const words = [LAND, ...WATERS, ...terrainsOf(setup).keys()]
  const unknown = places
    .filter((place) => !words.includes(place))
    .map((word) => {
      const advice = guessAmong(word, [...TIMES, 'surf', ...words]) || USUAL_WORDS
      return `${quote(word)} is no weight, time, place or terrain.${advice}`
    })
  return [...faultsOfExact(setup, { species }), ...unknown]
}

/** What keeps an area's table from being played. */
export function tableProblems(setup: Setup, area: Area): string[] {
  const { wild, wildCount } = area.properties ?? {}
  const problems =
    typeof wild === 'string' ? entriesOf(wild).flatMap((text) => entryProblems(setup, text)) : []
  if (wild !== undefined && typeof wild !== 'string' && !wildTableOf(area)) {
    problems.push('It must be text, such as "Pidgey 3-5 x4, Hoothoot 4 night".')
  }
  const isCounted = wildCount === undefined || wildCountOf(area) !== undefined
  return [
    ...new Set(problems.map((problem) => `Its "wild" is wrong: ${problem}`)),
    ...(isCounted ? [] : [`Its "wildCount" must be a whole number from 0 to ${MOST_WILD}.`]),
  ]
}

function hasWater(area: Area): boolean {
  const isWater = (x: number, y: number): boolean => sourceTerrainOf(area, { x, y }) === 'water'
  return !!area.terrain?.some((row, y) => [...row].some((_, x) => isWater(x, y)))
}

/** A fishing spot needs no water around it. */
function lacksPlace(setup: Setup, area: Area, place: string): boolean {
  if (!place.endsWith('rod') || !WATERS.includes(place))
    return !habitatsOf(setup, area).get(place)?.length
  return !hasWater(area) && !area.objects.some(({ type }) => type === 'fishing-spot')
}

/** A sentence for each thing that is wrong with an area's `wild` and `wildCount` in this game. */
export function wildProblems(area: Area, { setup }: GameContent): string[] {
  const problems = tableProblems(setup, area)
  if (problems.length > 0) return problems
  const places = new Set(wildEntriesOf(area)?.flatMap((entry) => entry.places))
  return [...places]
    .filter((place) => lacksPlace(setup, area, place))
    .map((place) => `Its "wild" has Pokémon for ${quote(place)}, but the map has no cell for them.`)
}
