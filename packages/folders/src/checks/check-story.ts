import { adviceFor, type Place, quoted } from '@tallgrass/areas'
import {
  type Condition,
  parseCondition,
  partsOfCondition,
  STANDING_FLAGS,
  sceneFunctionsOf,
} from '@tallgrass/gameplay/story'
import type { FolderMap } from '../maps/read-map.ts'
import { ValueCheck } from './check-values.ts'
import { expectName, type Names } from './names.ts'
import { knotOf, namesInCode, objectsOf, type PlacedSite, type Survey } from './survey.ts'

/** For each knot that anything plays, the maps on which it may be under way. */
export function mapsOfKnots(survey: Survey): Map<string, Set<FolderMap>> {
  const { definition, maps, story } = survey
  const found = new Map<string, Set<FolderMap>>()
  const travels = new Map<string, string[]>()
  for (const { name, knot, values } of story.facts.calls) {
    if (name === 'go')
      travels.set(knot, [...(travels.get(knot) ?? []), `${values[0]}`.split('#')[0]])
  }
  const waiting: [string, FolderMap | undefined][] = [
    // A type of the campaign's own may play an `after` too.
    ...objectsOf(survey).map((placed): [string, FolderMap] => [
      `${knotOf(placed) ?? placed.properties.after}`,
      placed.map,
    ]),
    [`${definition.opening}`, maps.get(definition.start.split('#')[0])],
  ]
  for (const [path, map] of waiting) {
    const [knot] = path.split('.')
    const known = found.get(knot) ?? new Set()
    if (!map || known.has(map) || !story.facts.leadsTo.has(knot)) continue
    found.set(knot, known.add(map))
    for (const next of story.facts.leadsTo.get(knot) ?? []) waiting.push([next, map])
    for (const id of travels.get(knot) ?? []) waiting.push([knot, maps.get(id)])
  }
  return found
}

/** The flags that a condition reads. Its faults go to the report. */
function flagsIn(placed: PlacedSite, key: string, survey: Survey, values: ValueCheck): string[] {
  const { place, subject, properties, map } = placed
  const functions = sceneFunctionsOf(survey.setup)
  const questions = [...functions.values()].flatMap(({ name, kind }) =>
    kind === 'question' ? name : [],
  )
  const checkCall = (part: Condition): void => {
    const operands = 'operands' in part && /[=!]=/.test(part.operator) ? part.operands : []
    for (const [one, other] of [operands, operands.toReversed()]) {
      if (one && 'call' in one && one.call === 'stage' && 'value' in other)
        values.checkStage(one.values[0], other.value)
    }
    if (!('call' in part)) return
    expectName('question', part.call, questions)
    const question = functions.get(part.call)
    const wanted = Object.keys(question?.parameters ?? {})
    if (wanted.length !== part.values.length)
      throw new Error(`ask it as ${part.call}(${wanted.join(', ')}).`)
    if (question) values.check(question, part.values, [map])
  }
  const parts =
    survey.report.expect(place, `${subject}, in "${key}"`, () =>
      partsOfCondition(parseCondition(`${properties[key]}`)),
    ) ?? []
  for (const part of parts)
    survey.report.expect(place, `${subject}, in "${key}"`, () => checkCall(part))
  return parts.flatMap((part) => ('flag' in part ? part.flag : []))
}

function checkFlags(survey: Survey, values: ValueCheck): void {
  const { story, report, code } = survey
  const { facts, flags, sources } = story
  const fromCode = [...code.matchAll(/flagOf\w*\(\s*[\w.]+,\s*"([^"]+)"\s*\)/g)].map(
    (match) => match[1],
  )
  // A name that code only ever passes to flagOf is not one that it sets.
  const isOnlyRead = (name: string): boolean =>
    code.split(`"${name}"`).length - 1 === fromCode.filter((one) => one === name).length &&
    fromCode.includes(name)
  const isSet = (name: string): boolean =>
    facts.assigned.has(name) || (namesInCode(survey).has(name) && !isOnlyRead(name))
  const reads: [string, Place, string][] = [
    ...objectsOf(survey).flatMap((placed) =>
      ['when', ...(['door', 'guard'].includes(placed.site.type) ? ['needs'] : [])]
        .filter((key) => placed.properties[key] !== undefined)
        .flatMap((key) => flagsIn(placed, key, survey, values))
        .map((name): [string, Place, string] => [name, placed.place, placed.subject]),
    ),
    ...[...survey.maps.values()].flatMap(({ area, file, lines }): [string, Place, string][] => {
      const flag = area.properties?.clearsWith
      return flag ? [[`${flag}`, { file, line: lines?.get('clearsWith') }, 'the map']] : []
    }),
    ...[...facts.read]
      .filter(([name]) => sources.variables.has(name))
      .map(([name, place]): [string, Place, string] => [name, place, 'the scene']),
    ...fromCode
      .filter((name) => !name.includes(':'))
      .map((name): [string, Place, string] => [name, survey.manifest, "the campaign's code"]),
  ]
  // A story that does not parse may set more than can be seen.
  if (!story.isParsed) return
  for (const [name, place, subject] of reads) {
    const isDeclared = sources.declared.has(name)
    if (isSet(name) || (!isDeclared && Object.hasOwn(STANDING_FLAGS, name))) continue
    const others = [...sources.declared.keys(), ...Object.keys(STANDING_FLAGS)]
    const advice = isDeclared ? 'Set it with "~", or make it a CONST.' : adviceFor(name, others)
    const text = `${subject} reads the flag ${quoted(name)}, which is never set. ${advice}`
    // One that starts with a value is a constant in all but name.
    if (flags[name]) report.notice(place, text)
    else report.flaw(place, text)
  }
}

/** Checks what scenes and conditions call and read. */
export function checkStory(survey: Survey, names: Names): void {
  const { story, report, setup, maps } = survey
  const values = new ValueCheck(survey, names)
  const played = mapsOfKnots(survey)
  const everywhere = [...maps.values()]
  for (const { name, knot, place, values: given } of story.facts.calls) {
    const called = story.sources.knots.has(name) ? undefined : sceneFunctionsOf(setup).get(name)
    const where = namesInCode(survey).has(knot) ? undefined : played.get(knot)
    if (called)
      report.expect(place, `in the knot "${knot}", ${name}`, () =>
        values.check(called, given, where ? [...where] : everywhere),
      )
  }
  for (const { knot, place, values: pair } of story.facts.stagesCompared)
    report.expect(place, `in the knot "${knot}", stage`, () => values.checkStage(pair[0], pair[1]))
  const reached = new Set([...story.facts.leadsTo.values()].flatMap((targets) => [...targets]))
  for (const [knot, { place, isCalled }] of story.sources.knots) {
    const isUsed = played.has(knot) || reached.has(knot) || namesInCode(survey).has(knot)
    if (!isUsed && !isCalled && !knot.includes('.') && story.script)
      report.notice(place, `nothing plays the knot "${knot}".`)
  }
  for (const place of story.facts.tags)
    report.notice(place, 'a tag has no effect. Write "\\#" for the sign itself.')
  checkFlags(survey, values)
}
