import { CAMPAIGNS } from '@tallgrass/campaigns'
import { Playback } from '@tallgrass/overworld'
import { Failure } from '../failures.ts'
import { opening } from '../files/read.ts'
import { readReplayFile, warnOfUnusedPlugins } from '../files/replay-file.ts'
import { counted, print } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { sceneLines } from '../terminal/converse.ts'
import { eventLines } from '../terminal/events.ts'

export async function replay(file: string, flags: { plugin?: string[] }): Promise<void> {
  const recorded = readReplayFile(file)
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
