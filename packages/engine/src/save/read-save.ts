import { LIMITS, printable } from '@tallgrass/areas'
import { areaSchema } from '@tallgrass/areas/schema'
import * as v from 'valibot'
import { checksumOf, SAVE_FORMAT, SAVE_VERSION, type SaveData, SaveError } from './format.ts'
import { readHistory } from './history.ts'

type Unchecked = Record<string, unknown>

/** `MIGRATIONS[n]` turns a save of version n into one of version n + 1. */
export const MIGRATIONS: Readonly<Record<number, (save: Unchecked) => Unchecked>> = {}

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff))
const streamState = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.check((words) => words.some((word) => (word | 0) !== 0), 'A random stream is all zero'),
)

const saveSchema = v.object({
  campaign: v.string(),
  seed: count,
  options: v.optional(v.record(v.string(), v.unknown())),
  plugins: v.array(v.string()),
  route: v.optional(v.pipe(v.array(count), v.nonEmpty())),
  // Half the range is left for the keys still to come.
  nextKey: v.pipe(count, v.maxValue(0x7fff_ffff)),
  random: v.record(v.string(), streamState),
  entities: v.array(
    v.object({ key: count, components: v.record(v.string(), v.record(v.string(), v.unknown())) }),
  ),
  areas: v.array(areaSchema),
  history: v.string(),
})

export function damaged(how: string): SaveError {
  return new SaveError('damaged', `This save is damaged: ${how}.`)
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

/** Runs the chain of migrations from the save's version up to `version`. */
export function migrate(
  save: Unchecked,
  version = SAVE_VERSION,
  migrations = MIGRATIONS,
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

/** Checks a save's form and brings it up to the current version, without needing its campaign. */
export function readSave(source: string | object): SaveData {
  const data = (typeof source === 'string' ? parse(source) : source) as Unchecked | null
  if (data?.format !== SAVE_FORMAT)
    throw new SaveError('not-a-save', 'This is not a Tallgrass save.')
  const { version, areas } = data
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw damaged('it has no version')
  if (version > SAVE_VERSION) {
    const message = `This save has format ${version}, from a newer version of Tallgrass; this one reads up to ${SAVE_VERSION}. Update the game.`
    throw new SaveError('newer', message)
  }
  // An area's own nesting, and the levels of the save around it.
  if (!fitsDepth(data, LIMITS.nesting * 2)) throw damaged('it is nested too deeply')
  const hasAreas = Array.isArray(areas) && areas.every((area) => area && typeof area === 'object')
  if (!hasAreas || checksumOf({ ...data, areas }) !== data.checksum) {
    throw damaged('its contents do not match its checksum')
  }
  const save = migrate(data)
  const { issues } = v.safeParse(saveSchema, save, { abortEarly: true })
  if (issues) throw damaged(`${printable(v.getDotPath(issues[0]) ?? 'its content')} is not valid`)
  const { route = [], areas: sources, history } = save as unknown as SaveData
  if (route.some((index) => index >= sources.length)) throw damaged('an area is missing')
  try {
    readHistory(history)
  } catch (error) {
    throw damaged((error as Error).message)
  }
  return save as unknown as SaveData
}
