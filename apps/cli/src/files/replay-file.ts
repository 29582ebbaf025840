import { decodeText } from '@tallgrass/areas'
import {
  type Plugins,
  RECORDING_FORMAT,
  type Recording,
  type Replay,
  readRecording,
  recordingOf,
  replayOf,
  type SaveData,
} from '@tallgrass/engine'
import { kindOf } from '@tallgrass/files'
import { readReplay, readSave } from '@tallgrass/overworld'
import { Failure } from '../failures.ts'
import { warn } from '../output.ts'
import { opening, readFileAs } from './read.ts'

function heldBy(save: SaveData, file: string): Replay | Recording {
  if (save.recording === undefined) return replayOf(save)
  const recording = recordingOf(save)
  if (recording) return recording
  throw new Failure(`${file}: This campaign records only its battles, and the game has had none.`)
}

export function isRecording(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${RECORDING_FORMAT}"`).test(text)
}

/** Reads a replay or a recording, or the one that a save holds. */
export function readReplayFile(file: string): Replay | Recording {
  return opening(file, () =>
    readFileAs(file, ['replay', 'save'], (bytes) => {
      const text = decodeText(bytes, file)
      if (kindOf(text) === 'save') return heldBy(readSave(text), file)
      return isRecording(text) ? readRecording(text) : readReplay(text)
    }),
  )
}

/** A replay is played with just the plug-ins that it was recorded with. */
export function warnOfUnusedPlugins(file: string, replay: Replay, plugins: Plugins): void {
  const ids = pluginIds(plugins).filter((id) => !replay.plugins.includes(id))
  if (ids.length > 0)
    warn(`${file} was recorded without the plug-in ${ids.join(', ')}, which has no effect.`)
}

function pluginIds(plugins: Plugins): string[] {
  return 'id' in plugins ? [plugins.id] : plugins.flatMap(pluginIds)
}
