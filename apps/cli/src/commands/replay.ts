import { CAMPAIGNS } from '@tallgrass/campaigns'
import type { Recording } from '@tallgrass/engine'
import { Playback } from '@tallgrass/overworld'
import { Failure } from '../failures.ts'
import { opening } from '../files/read.ts'
import { readReplayFile, warnOfUnusedPlugins } from '../files/replay-file.ts'
import { writeNew } from '../files/write.ts'
import { counted, print, warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { sceneLines } from '../terminal/converse.ts'
import { eventLines } from '../terminal/events.ts'
import { outcomeOf, recordingLines } from '../terminal/recording.ts'

export interface ReplayFlags {
  readonly plugin?: string[]
  readonly export?: string
}

function showRecording(recording: Recording, file: string): void {
  const end = outcomeOf(recording)
    ? 'End of the recording.'
    : 'The recording stops before the end of the battle.'
  print(recordingLines(recording, file), end)
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const recorded = readReplayFile(file)
  if (flags.plugin && (flags.export !== undefined || 'frames' in recorded)) {
    warn('--plugin has no effect on a recording or with --export, since no rules are run.')
  }
  if (flags.export !== undefined) return writeNew(flags.export, JSON.stringify(recorded))
  if ('frames' in recorded) return showRecording(recorded, file)
  const plugins = await loadPlugins(flags.plugin)
  const playback = opening(file, () => new Playback(recorded, { campaigns: CAMPAIGNS, plugins }))
  warnOfUnusedPlugins(file, recorded, plugins)
  const { game } = playback
  print(eventLines(game.opening), sceneLines(game))
  for (let step = playback.step(); step; step = playback.step()) {
    print(`> ${step.label}`, eventLines(step.events), sceneLines(game))
  }
  if (playback.mismatch) throw new Failure(`${file}: ${playback.mismatch}`)
  print('', `End of the replay: ${counted(playback.position, 'command')}, seed ${recorded.seed}.`)
}
