import { adviceFor, quoted } from '@tallgrass/areas'
import { mapsOfKnots } from './check-story.ts'
import { namesInCode, type Survey, sitesOn } from './survey.ts'

const STRANGER = '???'

/** A speaker gets a portrait from the cast, or from a site of the map that the scene plays on. */
export function checkSpeakers(survey: Survey): void {
  const { definition, story, maps, report } = survey
  const played = mapsOfKnots(survey)
  const told = new Set<string>()
  for (const { name, knot, place } of story.facts.speakers) {
    const homes = (!namesInCode(survey).has(knot) && played.get(knot)) || maps.values()
    const sites = [...homes].flatMap(sitesOn)
    const known = [
      ...Object.keys(definition.cast ?? {}),
      ...sites.flatMap(({ site, properties }) => [site.id ?? [], properties.name ?? []].flat()),
    ].map(String)
    if (name === STRANGER || known.includes(name) || told.has(`${knot} ${name}`)) continue
    told.add(`${knot} ${name}`)
    const names = known.filter((one) => /^\p{Lu}/u.test(one))
    report.notice(
      place,
      `the speaker ${quoted(name)} is neither in the "cast" nor on the scene's map, and so has no portrait. ${adviceFor(name, names)}`.trim(),
    )
  }
}
