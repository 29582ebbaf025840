import type { JsonObject, KnownType, Place, Site } from '@tallgrass/areas'
import type { CampaignDefinition, FolderIndex } from '@tallgrass/assembly'
import type { Setup } from '@tallgrass/engine'
import type { FolderMap } from '../maps/read-map.ts'
import type { Report } from '../report.ts'
import type { CompiledStory } from '../story/compile-story.ts'

/** A campaign as the checks see it. */
export interface Survey {
  readonly definition: CampaignDefinition
  readonly manifest: Place
  readonly index: FolderIndex
  readonly setup: Setup
  readonly types: ReadonlyMap<string, KnownType>
  /** The ids of the types that the campaign brings itself. */
  readonly ownTypes: ReadonlySet<string>
  readonly maps: ReadonlyMap<string, FolderMap>
  /** The ids of the maps that could not be read, of which no more need be said. */
  readonly broken: ReadonlySet<string>
  readonly story: CompiledStory
  /** The file of each plug-in in `encounters/`, by its id. */
  readonly sources: ReadonlyMap<string, string>
  /** Its TypeScript, bundled. It is searched for names that only code uses. */
  readonly code: string
  readonly report: Report
}

export interface PlacedSite {
  readonly map: FolderMap
  readonly site: Site
  readonly properties: JsonObject
  readonly place: Place
  /** Such as `the door "front" at 3,5`. */
  readonly subject: string
}

const placed = new WeakMap<FolderMap, PlacedSite[]>()

export function sitesOn(map: FolderMap): PlacedSite[] {
  const sites =
    placed.get(map) ??
    map.area.objects.map((site, index) => {
      const { type, x, y, id, properties = {} } = site
      const name = properties.name ?? (id?.startsWith('#') ? undefined : id)
      const subject = `the ${type}${name ? ` "${name}"` : ''} at ${x},${y}`
      return { map, site, properties, place: map.places[index], subject }
    })
  placed.set(map, sites)
  return sites
}

/** One for each object, however many cells it covers. */
export function objectsOf({ maps }: Pick<Survey, 'maps'>): PlacedSite[] {
  return [...maps.values()].flatMap((map) =>
    sitesOn(map).filter(({ place }, index) => place !== map.places[index - 1]),
  )
}

/** The built-in types that name a knot, by the property that holds it. */
export function knotOf({ site, properties }: PlacedSite): string | undefined {
  const knot =
    properties.knot ??
    (['trainer', 'gym', 'pokemon'].includes(site.type) ? properties.after : undefined)
  return knot === undefined ? undefined : `${knot}`
}

const strings = new WeakMap<Survey, Set<string>>()

/** Every piece of text in the campaign's code, or in a property of one of its own types. */
export function namesInCode(survey: Survey): ReadonlySet<string> {
  const known = strings.get(survey)
  if (known) return known
  const literals = [...survey.code.matchAll(/(["'`])([^"'`\n]{1,100})\1/g)].map((match) => match[2])
  const own = objectsOf(survey).filter(
    ({ site }) => survey.ownTypes.has(site.type) || site.type === 'plate',
  )
  const values = own.flatMap(({ properties: { when: _, ...rest } }) =>
    Object.values(rest).flat().map(String),
  )
  strings.set(survey, new Set([...literals, ...values]))
  return namesInCode(survey)
}
