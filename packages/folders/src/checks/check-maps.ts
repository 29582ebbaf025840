import {
  adviceFor,
  type JsonObject,
  type Place,
  quoted,
  THEME_NAMES,
  WEATHERS,
} from '@tallgrass/areas'
import { wildProblems } from '@tallgrass/gameplay'
import { contentOf, TIMES } from '@tallgrass/overworld'
import { OF_A_MAP, OF_EVERY_SITE } from '../classes/plain-properties.ts'
import type { FolderMap } from '../maps/read-map.ts'
import { expectName, type Names } from './names.ts'
import { knotOf, objectsOf, type PlacedSite, type Survey } from './survey.ts'

const FOR_TILED = ['collides', 'above', 'terrain']
const COMMON_PROPERTIES = [...OF_EVERY_SITE.map(({ name }) => name), ...FOR_TILED]
const MAP_PROPERTIES = OF_A_MAP.map(({ name }) => name)
const FACINGS = ['north', 'south', 'east', 'west']

function unknownAmong(properties: JsonObject, known: readonly string[]): string[] {
  return Object.keys(properties).filter((key) => !known.includes(key))
}

function checkProperties({ site, properties, place, subject }: PlacedSite, survey: Survey): void {
  const { report, types, ownTypes, code } = survey
  const type = types.get(site.type)
  const names = type?.namesFor?.(properties)
  const known = [...(names ?? []), ...COMMON_PROPERTIES]
  // A type with no schema may read any property, so its code is all that there is to go by.
  const isRead = (key: string): boolean => !names && ownTypes.has(site.type) && code.includes(key)
  for (const key of unknownAmong(properties, known).filter((one) => !isRead(one))) {
    report.error(
      place,
      `${subject} has the unknown property ${quoted(key)}. ${adviceFor(key, known)}`,
    )
  }
  for (const problem of type?.problemsOf?.(properties) ?? []) {
    report.error(place, `${subject} ${problem}${/[.?]$/.test(problem) ? '' : '.'}`)
  }
}

function checkSite(placed: PlacedSite, survey: Survey, names: Names): void {
  const { site, properties, place, subject } = placed
  const { sprite, facing, music, to } = properties
  const expect = (value: unknown, lookUp: () => void): void => {
    if (value !== undefined) survey.report.expect(place, subject, lookUp)
  }
  checkProperties(placed, survey)
  if (!Number.isInteger((sprite as JsonObject | null)?.species))
    expect(sprite, () => names.sprite(sprite))
  expect(music, () => names.tune(music))
  expect(knotOf(placed), () => names.knot(knotOf(placed)))
  if (site.type === 'door') expect(to, () => names.place(to))
  if (!survey.types.get(site.type)?.namesFor?.(properties).includes('facing')) {
    expect(facing, () => expectName('direction', facing, FACINGS))
  }
}

function checkMap({ area, file, lines }: FolderMap, survey: Survey, names: Names): void {
  const { report, setup, code } = survey
  const { designed: _, ...properties } = area.properties ?? {}
  const { music, sight, place, weather } = properties
  const at = (key: string): Place => ({ file, line: lines?.get(key) })
  const expect = (key: string, lookUp: () => void): void =>
    report.expect(at(key), 'the map', lookUp)
  expect('theme', () => expectName('theme', area.theme, THEME_NAMES))
  if (music !== undefined) expect('music', () => names.tune(music))
  if (weather !== undefined) expect('weather', () => expectName('weather', weather, WEATHERS))
  if (properties.time !== undefined)
    expect('time', () => expectName('time', properties.time, TIMES))
  for (const key of ['dark', 'escape']) {
    if (typeof (properties[key] ?? false) !== 'boolean')
      report.error(at(key), `"${key}" must be true or false.`)
  }
  for (const terrain of Object.values(area.terrains ?? {}))
    expect('terrain', () => names.terrain(terrain))
  for (const problem of wildProblems(area, contentOf(setup)))
    report.error(at(problem.includes('wildCount') ? 'wildCount' : 'wild'), problem)
  if (sight !== undefined && typeof sight !== 'number' && sight !== 'all' && sight !== 'screen')
    report.error(at('sight'), '"sight" must be all, screen or a number of cells.')
  if (place !== undefined && typeof place !== 'object')
    report.error(at('place'), '"place" must be a point, such as 2,5.')
  for (const key of unknownAmong(properties, MAP_PROPERTIES).filter((one) => !code.includes(one))) {
    report.error(
      at(key),
      `the map has the unknown property ${quoted(key)}. ${adviceFor(key, MAP_PROPERTIES)}`,
    )
  }
}

/** Holds every map, and every object on it, against the game's names and types. */
export function checkMaps(survey: Survey, names: Names): void {
  for (const map of survey.maps.values()) checkMap(map, survey, names)
  for (const placed of objectsOf(survey)) checkSite(placed, survey, names)
}
