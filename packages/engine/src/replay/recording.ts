import * as v from 'valibot'
import { hashText } from '../random/hash.ts'
import { type SaveData, SaveError } from '../save/format.ts'
import { count } from '../save/read-save.ts'
import type { Frame } from './frames.ts'
import { damagedReplay, parseReplayFile } from './replay-file.ts'

export const RECORDING_FORMAT = 'tallgrass-recording'
const RECORDING_VERSION = 1

/** A battle as what happened in it. Showing it needs no rules, campaign or plug-in. */
export interface Recording {
  readonly format: 'tallgrass-recording'
  readonly version: number
  /** Absent for a battle that a program played. */
  readonly campaign?: string
  readonly frames: readonly Frame[]
  /** A digest of the frames. No rules look at them, so nothing else would notice damage. */
  readonly checksum: number
}

const frameSchema = v.object({
  label: v.optional(v.string()),
  events: v.array(v.object({ type: v.string() })),
  view: v.object({}),
})

const recordingSchema = v.object({
  format: v.literal(RECORDING_FORMAT),
  version: v.literal(RECORDING_VERSION),
  campaign: v.optional(v.string()),
  frames: v.pipe(v.array(frameSchema), v.nonEmpty()),
  checksum: count,
})

/** The frames in a save's `recording`, which has one to a line. It throws if one is not valid. */
function readFrames(text: string): Frame[] {
  try {
    const frames = text.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []))
    v.parse(v.array(frameSchema), frames)
    return frames
  } catch {
    throw new SaveError('damaged', 'This save is damaged: its recording is not valid.')
  }
}

/** Every recording is made here. */
export function recordingFrom(frames: readonly Frame[], campaign?: string): Recording {
  const checksum = hashText(JSON.stringify(frames))
  return { format: RECORDING_FORMAT, version: RECORDING_VERSION, campaign, frames, checksum }
}

/**
 * The last battle in `game.saveData()`, or the one under way, if it is recorded. Every Standard
 * battle is, and so is any battle of a campaign with `replays: 'battles'`.
 */
export function recordingOf({ campaign, recording }: SaveData): Recording | undefined {
  return recording ? recordingFrom(readFrames(recording), campaign) : undefined
}

/** Checks a recording's text, or throws a `SaveError` that names the cause. */
export function readRecording(text: string): Recording {
  const form = { format: RECORDING_FORMAT, version: RECORDING_VERSION, schema: recordingSchema }
  const recording = parseReplayFile<Recording>('recording', text, form)
  if (hashText(JSON.stringify(recording.frames)) !== recording.checksum) {
    throw damagedReplay('recording', 'its contents do not match its checksum')
  }
  return recording
}
