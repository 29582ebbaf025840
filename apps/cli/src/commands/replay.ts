import { decodeText } from '@tallgrass/areas'
import { battleIn } from '@tallgrass/battle/recording'
import { type Recording, type Replay, readRecording, type SaveData } from '@tallgrass/engine'
import { kindOf } from '@tallgrass/files'
import { readReplay, readSave } from '@tallgrass/overworld'
import { UsageError } from '../failures.ts'
import { opening, readFileAs } from '../files/read.ts'
import { writeRecording } from '../files/recording-file.ts'
import { warn } from '../output.ts'
import { showRecording } from '../terminal/recording.ts'

export interface ReplayFlags {
  readonly campaign?: string
  readonly plugin?: string[]
  readonly export?: string
  readonly record?: string
}

function read(file: string): Recording | Replay | SaveData {
  return readFileAs(file, ['replay', 'recording', 'save'], (bytes) => {
    const text = decodeText(bytes, file)
    const kind = kindOf(text)
    if (kind === 'save') return readSave(text)
    return kind === 'recording' ? readRecording(text) : readReplay(text)
  })
}

function useRecording(recording: Recording, flags: ReplayFlags): void {
  const out = flags.export ?? flags.record
  if (out === undefined) showRecording(recording)
  else {
    battleIn(recording)
    writeRecording(out, recording)
  }
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.export !== undefined && flags.record !== undefined)
    throw new UsageError('Give --export or --record, and not both.')
  const found = opening(file, () => read(file))
  const runsRules = found.format === 'tallgrass-replay' && flags.record !== undefined
  // A game brings the campaigns and all their rules, which a recording must not load.
  const recording =
    found.format === 'tallgrass-recording'
      ? found
      : await (await import('../replay-game.ts')).replayGame(found, file, flags)
  const isIdle = !runsRules && (recording || flags.export !== undefined)
  for (const flag of ['plugin', 'campaign'] as const) {
    if (isIdle && flags[flag])
      warn(`--${flag} has no effect on a recording or with --export, since no rules are run.`)
  }
  if (recording) opening(file, () => useRecording(recording, flags))
}
