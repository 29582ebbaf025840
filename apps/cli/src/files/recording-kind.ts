import { REPLAY_FORMAT, SAVE_FORMAT } from '@tallgrass/engine'

const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"(${SAVE_FORMAT}|${REPLAY_FORMAT})"`)

/** Goes by the text and not the parsed JSON, so that a file which is cut off is still known. */
export function recordingKind(text: string): 'save' | 'replay' | undefined {
  const format = FORMAT_FIELD.exec(text)?.[1]
  if (format === undefined) return undefined
  return format === SAVE_FORMAT ? 'save' : 'replay'
}
