import { contentOf, encounterTypesOf } from '@tallgrass/overworld'
import { propertiesIn } from '../classes/property-facts.ts'
import type { Names } from './names.ts'
import { objectsOf, type Survey } from './survey.ts'

/** Looks up the places and knots that the properties of a campaign's own types name. */
export function checkOwnSites(survey: Survey, names: Names): void {
  const { setup, ownTypes, report } = survey
  const sites = objectsOf(survey).filter(({ site }) => ownTypes.has(site.type))
  for (const id of new Set(sites.map(({ site }) => site.type))) {
    const rules = encounterTypesOf(setup).get(id)?.properties
    const schema = !rules || '~standard' in rules ? rules : rules(contentOf(setup))
    for (const { name, names: kind } of propertiesIn(schema) ?? []) {
      for (const { site, properties, place, subject } of sites) {
        if (kind && site.type === id && properties[name] !== undefined)
          report.expect(place, subject, () => names[kind](properties[name]))
      }
    }
  }
}
