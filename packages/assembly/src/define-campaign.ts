import { type Area, adviceFor } from '@tallgrass/areas'
import type { RuleSet } from '@tallgrass/battle'
import { type Plugin, type Plugins, quoted, type Versioned, type World } from '@tallgrass/engine'
import type { ExactPokemon } from '@tallgrass/gameplay'
import type { Opponent, Quest } from '@tallgrass/gameplay/story'
import * as v from 'valibot'

/** What a campaign's `game.ts` says. Its maps, story, types, art and sounds come from its folder. */
export interface CampaignDefinition extends Versioned {
  /** Lower-case words joined by hyphens. Saves know the game by it, so it must not change. */
  readonly id: string
  readonly title: string
  /** The map that it begins on, or `map#anchor`. */
  readonly start: string
  /** What the player chooses a first Pokémon from: `Eevee`, `Eevee 8`, or an exact one. Level 5 unless given. */
  readonly starters?: readonly (string | ExactPokemon)[]
  /** One line for the title screen. */
  readonly about?: string
  /** Who asks the player's name. */
  readonly host?: string
  /** The words in which the host asks it. */
  readonly greeting?: string
  /** A knot that plays as the game begins; or a scene type, in place of the whole opening. */
  readonly opening?: string | Plugin
  /** The player's sprite. */
  readonly player?: string
  /** What the player sets out with: 1,000 unless given. */
  readonly money?: number
  /** Counts by item. Five Poké Balls and three Potions unless given. */
  readonly items?: Readonly<Record<string, number>>
  readonly quests?: Readonly<Record<string, Quest>>
  /** Those whom scenes battle, by the name that `battle("...")` gives. A team is as on a map. */
  readonly trainers?: Readonly<Record<string, Opponent<string | readonly ExactPokemon[]>>>
  /** The sprite of each speaker who is not on the map. */
  readonly cast?: Readonly<Record<string, string>>
  /** The lines that `theEnd()` rolls. */
  readonly credits?: readonly string[]
  /** The tune of the title screen. */
  readonly music?: string
  /** Further plug-ins, besides those in `encounters/`. */
  readonly plugins?: Plugins
  /** Standard unless given. `mainline` has no abilities, held items or eggs. */
  readonly rules?: RuleSet
  /** `game` promises that its content never changes, so that a whole game can be replayed. */
  readonly replays?: 'game' | 'battles'
  /** What to do next. Unless given, it is the stage of the quest that last moved on. */
  goal?(world: World): string
  /** Makes the area of an id that no map has, or returns undefined. It may use only the seed. */
  generateArea?(id: string, seed: number): Area | undefined
}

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

function exactly<E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'Object') return 'must be an object'
    return expected === 'never'
      ? `is unknown. ${adviceFor(`${input}`, Object.keys(entries))}`
      : 'is missing'
  })
}

const QUEST = exactly({
  title: text,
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
  about: optional(text),
  host: optional(text),
  greeting: optional(text),
  opening: v.optional(
    v.union([text, v.looseObject({ id: text })], 'must be a knot or an encounter type'),
  ),
  player: optional(text),
  money: optional(count),
  items: optional(table(count)),
  quests: optional(table(QUEST)),
  trainers: optional(table(OPPONENT)),
  cast: optional(table(text)),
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

/**
 * The default export of a campaign's `game.ts`. That and one map are a whole game.
 * @example defineCampaign({ id: 'saltwick', title: 'Saltwick', start: 'town', starters: ['Eevee'] })
 */
export function defineCampaign(definition: CampaignDefinition): CampaignDefinition {
  const faults = (v.safeParse(MANIFEST, definition).issues ?? []).map((issue) => {
    const path = v.getDotPath(issue)
    return `${path ? quoted(path) : 'The manifest'} ${issue.message}${/[.?]$/.test(issue.message) ? '' : '.'}`
  })
  if (faults.length > 0) throw new Error(`In defineCampaign: ${faults.join(' ')}`)
  return definition
}
