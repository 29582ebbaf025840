import { speciesNamed } from '@tallgrass/gameplay'
import type { Survey } from '../checks/survey.ts'
import type { FolderMap } from '../maps/read-map.ts'
import { describeMap, neighboursOf, teamTable } from './describe-map.ts'
import {
  itemFindings,
  levelsOf,
  opponentsOn,
  pokemonFindings,
  timesOf,
  wildOf,
} from './findings.ts'
import { plain, section, table } from './markdown.ts'

export { mapPicture } from './map-picture.ts'

/** The first line of every guide, by which one may be replaced. */
export const GUIDE_MARK = '<!-- Written by `tallgrass guide`. Edit the game, and run it again. -->'

/** From the first map outwards, door by door; and then from each that only a scene leads to. */
function inOrderOfPlay(survey: Survey): FolderMap[] {
  const first = survey.maps.get(survey.definition.start.split('#')[0])
  const order = new Set<FolderMap>()
  for (const root of [...(first ? [first] : []), ...survey.maps.values()]) {
    if (order.has(root)) continue
    const reached = new Set([root])
    for (const map of reached) {
      order.add(map)
      for (const next of neighboursOf(survey, map)) if (!order.has(next)) reached.add(next)
    }
  }
  return [...order]
}

function speciesTable(survey: Survey, maps: readonly FolderMap[]): string[] {
  const wild = maps.flatMap((map) =>
    wildOf(map).map((entry) => {
      const how = [...entry.places, timesOf(entry)].filter(Boolean).join(', ')
      return { map, name: entry.species, amount: levelsOf(entry), how }
    }),
  )
  const places = new Map<string, string[]>()
  for (const { map, name, amount, how } of [...pokemonFindings(survey), ...wild]) {
    const facts = [how, amount && `level ${amount}`].filter(Boolean).join(', ')
    places.set(name, [...(places.get(name) ?? []), map ? `${map.area.name} (${facts})` : facts])
  }
  const rows = [...places]
    .map(([name, found]) => ({ name, found, number: speciesNamed(name).number }))
    .sort((a, b) => a.number - b.number)
    .map(({ name, found, number }) => [`${number}`, name, [...new Set(found)].join('; ')])
  return table(['No.', 'Pokémon', 'Found'], rows)
}

/** A campaign's guide, in Markdown. `pictureOf` gives the relative URL of a map's picture. */
export function writeGuide(survey: Survey, pictureOf?: (id: string) => string): string {
  const { title, about, quests = {} } = survey.definition
  const [maps, items, opponents] = [
    inOrderOfPlay(survey),
    itemFindings(survey),
    opponentsOn(survey),
  ]
  const pages = maps.flatMap((map) => [
    `### ${plain(map.area.name)}`,
    ...(pictureOf ? [`![A map of ${plain(map.area.name)}](<${pictureOf(map.area.id)}>)`] : []),
    ...describeMap(
      survey,
      map,
      items.filter((item) => item.map === map),
      opponents.get(map) ?? [],
    ),
  ])
  const placed = [...opponents].flatMap(([map, names]) => (map ? [...names] : []))
  const others = Object.entries(survey.index.trainers).filter(([key]) => !placed.includes(key))
  const stages = Object.values(quests).flatMap((quest) =>
    Object.values(quest.stages).map((text, at) => [at === 0 ? quest.title : '', text]),
  )
  const itemRows = items
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, amount, map, how }) => [name, amount, map?.area.name ?? '', how])
  const blocks = [
    GUIDE_MARK,
    `# A guide to ${plain(title)}`,
    ...(about ? [plain(about)] : []),
    'This gives everything away. Cells are counted as column,row from 0 at the top left.',
    ...section('## Places', pages),
    ...section('## Other trainers', teamTable(others.map(([, trainer]) => trainer))),
    ...section('## Where to find each Pokémon', speciesTable(survey, maps)),
    ...section('## Where to find each item', table(['Item', 'Count', 'Place', 'Where'], itemRows)),
    ...section('## Quests', table(['Quest', 'The journal says'], stages)),
  ]
  return `${blocks.join('\n\n')}\n`
}
