import { property, type Team, type WildEntry } from '@tallgrass/gameplay'
import { contentOf } from '@tallgrass/overworld'
import * as v from 'valibot'
import { objectsOf, type PlacedSite, type Survey } from '../checks/survey.ts'
import type { FolderMap } from '../maps/read-map.ts'
import { type Finding, itemNamed, levelsOf, timesOf, wildOf } from './findings.ts'
import { plain, table } from './markdown.ts'

function objectsOn(map: FolderMap): PlacedSite[] {
  return objectsOf({ maps: new Map([[map.area.id, map]]) })
}

export function neighboursOf({ maps }: Survey, map: FolderMap): FolderMap[] {
  const ids = objectsOn(map).map(({ properties }) => `${properties.to}`.split('#')[0])
  return [...new Set(ids)].flatMap((id) => maps.get(id) ?? [])
}

/** Its share of the meetings in its first place, at each of its times. */
function shareOf(entry: WildEntry, all: readonly WildEntry[]): string {
  const [place] = entry.places
  const isThere = ({ places }: WildEntry): boolean =>
    places.includes(place) || (place.endsWith('-rod') && places.includes('rod'))
  const shares = entry.times.map((time) => {
    const rivals = all.filter((other) => isThere(other) && other.times.includes(time))
    return Math.round((100 * entry.weight) / rivals.reduce((sum, { weight }) => sum + weight, 0))
  })
  const [least, most] = [Math.min(...shares), Math.max(...shares)]
  return least === most ? `${most}%` : `${least}-${most}%`
}

function wildTable(map: FolderMap): string[] {
  const entries = wildOf(map)
  const rows = entries.map((entry) => [
    ...[entry.species, levelsOf(entry), entry.places.join(', ')],
    ...[timesOf(entry), shareOf(entry, entries)],
  ])
  return table(['Wild Pokémon', 'Levels', 'Where', 'Only in the', 'Share'], rows)
}

export function teamTable(trainers: readonly { name: string; team: Team }[]): string[] {
  const rows = trainers.flatMap(({ name, team }) =>
    team.map(({ species, level, ability = '', item = '', moves = [] }, at) => [
      ...[at === 0 ? name : '', `${species} ${level}`],
      ...[ability, item, moves.join(', ')],
    ]),
  )
  return table(['Trainer', 'Pokémon', 'Ability', 'Holds', 'Moves'], rows)
}

function trainersOn(survey: Survey, map: FolderMap): { name: string; team: Team }[] {
  return objectsOn(map).flatMap(({ site, properties: { name = site.type, team, badge } }) => {
    const parsed = v.safeParse(property.teamIn(contentOf(survey.setup)), team)
    if (!team || !parsed.success) return []
    return { name: badge === undefined ? `${name}` : `${name} (${badge})`, team: parsed.output }
  })
}

function shopTables(survey: Survey, map: FolderMap): string[] {
  const shops = objectsOn(map).filter(({ site }) => site.type === 'shop')
  return shops.flatMap(({ properties: { stock = 'poke-ball, potion' } }) => {
    const ids = v.parse(property.itemsIn(contentOf(survey.setup)), stock)
    const items = ids.flatMap((id) => itemNamed(survey, id) ?? [])
    const rows = items.map(({ label, price = 0, hint = '' }) => [label, `${price}`, hint])
    return table(['For sale', 'Price', 'Does'], rows)
  })
}

/** All that a guide says of one map, below its heading and its picture. */
export function describeMap(
  survey: Survey,
  map: FolderMap,
  items: readonly Finding[],
  opponents: Iterable<string>,
): string[] {
  const ways = neighboursOf(survey, map).map(({ area }) => plain(area.name))
  const scripted = [...opponents].map((name) => survey.index.trainers[name])
  return [
    ...(ways.length > 0 ? [`Leads to ${ways.join(', ')}.`] : []),
    ...wildTable(map),
    ...teamTable([...trainersOn(survey, map), ...scripted]),
    ...table(
      ['Item', 'Count', 'Where'],
      items.map(({ name, amount, how }) => [name, amount, how]),
    ),
    ...shopTables(survey, map),
  ]
}
