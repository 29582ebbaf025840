import * as v from 'valibot'
import type { Core } from '../plugin/core.ts'
import { readHistory } from '../replay/history.ts'
import { printable } from '../text/printable.ts'
import { checksumOf } from './checksum.ts'
import {
  DEEPEST_SAVE,
  damaged,
  type Migrations,
  SAVE_FORMAT,
  SAVE_VERSION,
  type SaveData,
  SaveError,
  type Unchecked,
} from './format.ts'

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff))
const streamState = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.check((words) => words.some((word) => (word | 0) !== 0), 'A random stream is all zero'),
)
const state = {
  // Half the range is left for the keys still to come.
  nextKey: v.pipe(count, v.maxValue(0x7fff_ffff)),
  random: v.record(v.string(), streamState),
  entities: v.array(
    v.object({ key: count, components: v.record(v.string(), v.record(v.string(), v.unknown())) }),
  ),
}
const fieldType = v.union([v.string(), v.tuple([v.string(), count])])
const schemas = v.record(
  v.string(),
  v.object({ plugin: v.string(), fields: v.record(v.string(), fieldType) }),
)

const saveEntries = {
  campaign: v.string(),
  campaignVersion: count,
  seed: count,
  options: v.optional(v.record(v.string(), v.unknown())),
  plugins: v.array(v.string()),
  versions: v.record(v.string(), count),
  components: v.optional(schemas),
  route: v.optional(v.pipe(v.array(count), v.nonEmpty())),
  history: v.string(),
  recording: v.optional(v.string()),
  ...state,
  asked: v.optional(v.object({ ...state, changed: v.array(count) })),
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''))
  } catch {
    if (text.trim() === '') throw damaged('it is empty')
    if (!text.includes(SAVE_FORMAT))
      throw new SaveError('not-a-save', 'This is not a Tallgrass save.')
    throw damaged('it is cut off, or is no longer valid JSON')
  }
}

/** Whether a value nests no deeper than `depth`, which keeps later recursion off the stack's end. */
export function fitsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((inner) => fitsDepth(inner, depth - 1))
}

/** Runs the chain of migrations from the save's format up to `version`. */
export function migrateFormat(
  save: Unchecked,
  migrations: Migrations,
  version = SAVE_VERSION,
): Unchecked {
  let current = save
  for (let from = save.version as number; from < version; from++) {
    try {
      current = { ...migrations[from](current), version: from + 1 }
    } catch {
      // The form is checked only afterwards, so a migration may meet anything.
      throw damaged(`it does not have the form of format ${from}`)
    }
  }
  return current
}

function checkSeal(data: Unchecked): void {
  const { version, areas } = data
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw damaged('it has no version')
  if (version > SAVE_VERSION) {
    const message = `This save has format ${version}, from a newer version of Tallgrass; this one reads up to ${SAVE_VERSION}. Update the game.`
    throw new SaveError('newer', message)
  }
  if (!fitsDepth(data, DEEPEST_SAVE)) throw damaged('it is nested too deeply')
  const hasAreas = Array.isArray(areas) && areas.every((area) => area && typeof area === 'object')
  if (!hasAreas || checksumOf({ ...data, areas }) !== data.checksum) {
    throw damaged('its contents do not match its checksum')
  }
}

/** Checks a save's form and brings it up to the current format, without needing its campaign. */
export function parseSave(core: Core, source: string | object): SaveData {
  const data = (typeof source === 'string' ? parse(source) : source) as Unchecked | null
  if (data?.format !== SAVE_FORMAT)
    throw new SaveError('not-a-save', 'This is not a Tallgrass save.')
  checkSeal(data)
  const migrated = migrateFormat(data, core.migrations)
  const schema = v.object({ ...saveEntries, areas: v.array(core.contentSchema) })
  const { issues } = v.safeParse(schema, migrated, { abortEarly: true })
  if (issues) throw damaged(`${printable(v.getDotPath(issues[0]) ?? 'its content')} is not valid`)
  const save = migrated as unknown as SaveData
  if (save.route?.some((index) => index >= save.areas.length)) throw damaged('an area is missing')
  try {
    readHistory(save.history)
  } catch (error) {
    throw damaged((error as Error).message)
  }
  return migrated === data ? save : { ...save, checksum: checksumOf({ ...save }) }
}
