import type { Campaign, Plugins } from '@tallgrass/engine'
import { contentOf, encounterTypesOf, setupWith } from '@tallgrass/overworld'
import { classesOf } from '../compile-folder.ts'
import { OF_DECOR } from './plain-properties.ts'
import { type PropertyFacts, propertiesIn } from './property-facts.ts'

/** A class that an object on a map may have. */
export interface ClassFacts {
  readonly id: string
  readonly about?: string
  readonly properties: readonly PropertyFacts[]
}

/** Those that are no encounter types. */
export const PLAIN_CLASS_FACTS: readonly ClassFacts[] = [
  { id: 'start', about: 'Where the player arrives, unless an anchor is named.', properties: [] },
  { id: 'anchor', about: 'A named cell, for doors to lead to and scenes to use.', properties: [] },
  {
    id: 'decor',
    about:
      'A building or a piece of furniture. It stands on the middle of its bottom row, and blocks the way.',
    properties: OF_DECOR,
  },
]

/** The encounter types that a campaign's maps may place, by id. */
export function siteClassesOf(campaign: Campaign, own: Plugins, added: Plugins = []): ClassFacts[] {
  const setup = setupWith(campaign, added)
  const classes = classesOf(campaign, own, added).map(({ id, namesFor }) => {
    const { about, properties: rules } = encounterTypesOf(setup).get(id) ?? {}
    const schema = !rules || '~standard' in rules ? rules : rules(contentOf(setup))
    const properties = propertiesIn(schema) ?? namesFor?.({}).map((name) => ({ name })) ?? []
    return { id, about, properties }
  })
  return classes.sort((a, b) => (a.id < b.id ? -1 : 1))
}
