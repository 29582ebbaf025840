import * as v from 'valibot'
import { DEEPEST_SAVE, SaveError } from '../save/format.ts'
import { fitsDepth } from '../save/read-save.ts'
import { printable } from '../text/printable.ts'

type Noun = 'replay' | 'recording'

interface Form {
  readonly format: string
  readonly version: number
  readonly schema: v.GenericSchema
}

export function damagedReplay(noun: Noun, how: string): SaveError {
  return new SaveError('damaged', `This ${noun} is damaged: ${how}.`)
}

/** Reads the text of a replay or a recording, or throws a `SaveError` that names the cause. */
export function parseReplayFile<T extends { readonly version: number }>(
  noun: Noun,
  text: string,
  { format, version, schema }: Form,
): T {
  if (!text.includes(format)) throw new SaveError('not-a-save', `This is not a Tallgrass ${noun}.`)
  let data: T
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ''))
  } catch {
    throw damagedReplay(noun, 'it is cut off, or is no longer valid JSON')
  }
  if (data.version > version) {
    const message = `This ${noun} is from a newer version of Tallgrass. Update the game.`
    throw new SaveError('newer', message)
  }
  if (!fitsDepth(data, DEEPEST_SAVE)) throw damagedReplay(noun, 'it is nested too deeply')
  const { issues } = v.safeParse(schema, data, { abortEarly: true })
  if (!issues) return data
  throw damagedReplay(noun, `${printable(v.getDotPath(issues[0]) ?? 'its content')} is not valid`)
}
