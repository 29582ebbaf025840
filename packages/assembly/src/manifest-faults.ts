import { adviceFor } from '@tallgrass/areas'
import { quoted } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import * as v from 'valibot'

const text = v.pipe(v.string('must be text'), v.nonEmpty('must not be empty'))
const count = v.pipe(
  v.number('must be a number'),
  v.integer('must be a whole number'),
  v.minValue(0, 'must not be negative'),
)
const action = v.function('must be a function')
const optional = v.optional

function table<T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> {
  const shape = 'must be an object, with a key for each'
  return v.pipe(
    v.custom((given) => !Array.isArray(given), shape),
    v.record(v.string(), value, shape),
  )
}

/** Unlike `v.strictObject`, it names every unknown key, and not just the first. */
function exactly(entries: v.ObjectEntries): v.GenericSchema {
  const known = Object.keys(entries)
  return v.pipe(
    v.looseObject(entries, ({ expected }) =>
      expected === 'Object' ? 'must be an object' : 'is missing',
    ),
    v.rawCheck(({ dataset: { value: input }, addIssue }) => {
      if (typeof input !== 'object' || input === null) return
      for (const [key, value] of Object.entries(input).filter(([one]) => !known.includes(one))) {
        const path: [v.UnknownPathItem] = [{ type: 'unknown', origin: 'key', input, key, value }]
        addIssue({ message: `is unknown. ${adviceFor(key, known)}`, expected: 'never', path })
      }
    }),
  )
}

const QUEST = exactly({
  title: text,
  side: optional(v.boolean('must be true or false')),
  stages: v.pipe(
    table(text),
    v.check((stages) => Object.keys(stages).length > 0, 'must have a stage'),
    v.check(
      (stages) => Object.keys(stages).every((name) => !/^\d+$/.test(name)),
      'must be named by words, not numbers',
    ),
  ),
})

const OPPONENT = exactly({
  name: text,
  team: v.union([text, v.array(v.unknown())], 'must be text or a list'),
  sprite: optional(text),
  strategy: optional(text),
  music: optional(text),
  defeat: optional(text),
  prize: optional(count),
})

const MANIFEST = exactly({
  id: v.pipe(
    text,
    v.regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens'),
  ),
  title: text,
  start: text,
  starters: optional(v.array(v.unknown(), "must be a list, such as ['Eevee']")),
  pokedex: optional(
    v.pipe(
      v.array(text, "must be a list of species, such as ['Eevee', 'Vaporeon']"),
      v.nonEmpty('must have a species. Leave it out to have them all'),
    ),
  ),
  about: optional(text),
  host: optional(text),
  greeting: optional(text),
  opening: v.optional(
    v.union([text, v.looseObject({ id: text })], 'must be a knot or an encounter type'),
  ),
  player: optional(text),
  money: optional(count),
  items: optional(table(count)),
  difficulty: optional(exactly({ levelCaps: v.array(count, 'must be a list of levels') })),
  quests: optional(table(QUEST)),
  trainers: optional(table(OPPONENT)),
  cast: optional(table(text)),
  badges: optional(table(v.picklist(ELEMENTS, 'must be a type, such as "Water"'))),
  credits: optional(v.array(v.string('must be text'), 'must be a list of lines')),
  music: optional(text),
  plugins: optional(v.unknown()),
  rules: optional(
    v.looseObject({ id: text }, 'must be a rule set of tallgrass/battle, such as mainline'),
  ),
  replays: optional(v.picklist(['game', 'battles'], 'must be "game" or "battles"')),
  version: optional(count),
  migrate: optional(action),
  goal: optional(action),
  generateArea: optional(action),
})

/** With these in place of a manifest's own, the rest of a game can be checked whatever they held. */
export const STAND_INS = {
  id: 'game',
  title: 'Game',
  about: undefined,
  host: undefined,
  greeting: undefined,
  badges: undefined,
  credits: undefined,
  pokedex: undefined,
  money: undefined,
}

export interface ManifestFault {
  readonly text: string
  /** Nothing else can be read until it is mended. */
  readonly isFatal: boolean
}

/** All that is wrong with the shape of what was given to `defineCampaign`. */
export function manifestFaults(definition: unknown): ManifestFault[] {
  return (v.safeParse(MANIFEST, definition).issues ?? []).map((issue) => {
    const path = v.getDotPath(issue)
    const stop = /[.?]$/.test(issue.message) ? '' : '.'
    return {
      text: `${path ? quoted(path) : 'The manifest'} ${issue.message}${stop}`,
      isFatal: issue.expected !== 'never' && !Object.hasOwn(STAND_INS, path?.split('.')[0] ?? ''),
    }
  })
}
