// Where a campaign's items and Pokémon can be had.
import { type ExactPokemon, property, readWild, type WildEntry } from '@tallgrass/gameplay'
import { contentOf } from '@tallgrass/overworld'
import { type ItemKind, itemKindsOf, lookUpItemId } from '@tallgrass/pokemon'
import * as v from 'valibot'
import { mapsOfKnots } from '../checks/check-story.ts'
import { objectsOf, type PlacedSite, type Survey } from '../checks/survey.ts'
import { checkedPokemon } from '../checks/teams.ts'
import type { FolderMap } from '../maps/read-map.ts'

export interface Finding {
  /** Undefined for a scene that only code plays. */
  readonly map?: FolderMap
  readonly name: string
  /** How many, or at which level. */
  readonly amount: string
  readonly how: string
}

export function itemNamed({ setup }: Survey, name: unknown): ItemKind | undefined {
  const kinds = itemKindsOf(setup)
  return kinds.get(`${name}`) ?? kinds.get(lookUpItemId([...kinds.keys()], `${name}`) ?? '')
}

export function wildOf({ area }: FolderMap): WildEntry[] {
  const { wild } = area.properties ?? {}
  return typeof wild === 'string' ? readWild(wild) : []
}

export function levelsOf({ levels: [low, high] }: WildEntry): string {
  return low === high ? `${low}` : `${low}-${high}`
}

export function timesOf({ times }: WildEntry): string {
  return times.length === 4 ? '' : times.join(', ')
}

/** Each call of a function whose first value is written out, once for each map that plays it. */
export function calls(
  survey: Survey,
  name: string,
): { map?: FolderMap; values: readonly unknown[] }[] {
  const played = mapsOfKnots(survey)
  return survey.story.facts.calls
    .filter((call) => call.name === name && call.values[0] !== undefined)
    .flatMap(({ knot, values }) =>
      [...(played.get(knot) ?? [undefined])].map((map) => ({ map, values })),
    )
}

function itemsAt(survey: Survey, { map, site, properties }: PlacedSite): Finding[] {
  const { item, count = 1, gift, sprite, name = 'Somebody' } = properties
  if (site.type === 'item') {
    const how = `${sprite === 'door' ? 'Hidden' : 'On the ground'} at ${site.x},${site.y}`
    const label = item ? itemNamed(survey, item)?.label : 'Potion or Poké Ball'
    return [{ map, name: label ?? `${item}`, amount: `${count}`, how }]
  }
  const given = v.safeParse(property.giftIn(contentOf(survey.setup)), gift)
  if (!gift || !given.success) return []
  const label = itemNamed(survey, given.output.item)?.label ?? given.output.item
  return [{ map, name: label, amount: `${given.output.count}`, how: `From ${name}` }]
}

export function itemFindings(survey: Survey): Finding[] {
  const given = calls(survey, 'give').map(({ map, values: [item, count = ''] }) => ({
    ...{ map, amount: `${count}`, how: 'In a scene' },
    name: itemNamed(survey, item)?.label ?? `${item}`,
  }))
  return [...objectsOf(survey).flatMap((placed) => itemsAt(survey, placed)), ...given]
}

/** What a `pokemon` site holds, or the property of that name of one of the campaign's own types. */
export function pokemonAt(
  { setup, ownTypes }: Survey,
  { site, properties }: PlacedSite,
): readonly ExactPokemon[] {
  if (!properties.pokemon || (site.type !== 'pokemon' && !ownTypes.has(site.type))) return []
  const given = properties.pokemon
  const team = v.safeParse(
    property.teamIn(contentOf(setup)),
    typeof given === 'string' ? given : [given].flat(),
  )
  if (team.success) return team.output
  const one = v.safeParse(property.pokemonIn(contentOf(setup)), given)
  return one.success ? [one.output] : []
}

/** Those that no wild table has. */
export function pokemonFindings(survey: Survey): Finding[] {
  const finding = (given: unknown, how: string, map?: FolderMap): Finding => {
    const { species, level }: ExactPokemon = checkedPokemon(survey.setup, given)
    return { map, name: species, amount: `${level ?? ''}`, how }
  }
  const ways = { givePokemon: 'a gift', giveEgg: 'an egg', wildBattle: 'met in a scene' }
  return [
    ...survey.index.starters.map((starter) => finding(starter, 'a starter')),
    ...objectsOf(survey).flatMap((placed) =>
      pokemonAt(survey, placed).map((one) =>
        finding(one, `at ${placed.site.x},${placed.site.y}`, placed.map),
      ),
    ),
    ...Object.entries(ways).flatMap(([name, how]) =>
      calls(survey, name).map(({ map, values }) => finding(values[0], how, map)),
    ),
  ]
}

/** The names under which scenes of this map battle the manifest's trainers. */
export function opponentsOn(survey: Survey): Map<FolderMap | undefined, Set<string>> {
  const found = new Map<FolderMap | undefined, Set<string>>()
  for (const { map, values } of [...calls(survey, 'battle'), ...calls(survey, 'spar')]) {
    const name = `${values[0]}`
    if (Object.hasOwn(survey.index.trainers, name))
      found.set(map, (found.get(map) ?? new Set<string>()).add(name))
  }
  return found
}
