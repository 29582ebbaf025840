// What `replay` does with a save or a replay.
import { CAMPAIGNS } from '@tallgrass/campaigns'
import {
  type Recording,
  type Replay,
  recordingOf,
  replayOf,
  type SaveData,
} from '@tallgrass/engine'
import { Playback } from '@tallgrass/overworld'
import { campaignsWith } from './campaigns.ts'
import type { ReplayFlags } from './commands/replay.ts'
import { Failure } from './failures.ts'
import { opening } from './files/read.ts'
import { writeNew } from './files/write.ts'
import { counted, print } from './output.ts'
import { loadPlugins } from './plugins/load.ts'
import { warnOfUnusedPlugins } from './plugins/unused.ts'
import { sceneLines } from './terminal/converse.ts'
import { eventLines } from './terminal/events.ts'

/** A save of a campaign that the terminal lacks has nothing else that could be shown. */
function promisesOnlyBattles({ campaign, recording }: SaveData): boolean {
  const known = CAMPAIGNS.find(({ id }) => id === campaign)
  return recording !== undefined && (!known || known.replays === 'battles')
}

function lastBattle(save: SaveData, file: string): Recording {
  const recording = opening(file, () => recordingOf(save))
  if (recording) return recording
  const cause = promisesOnlyBattles(save)
    ? 'This campaign records only its battles, and the game has had none.'
    : 'It holds no recording. Only a Standard battle has one, until the next battle begins.'
  throw new Failure(`${file}: ${cause}`)
}

function show(playback: Playback): void {
  const { game, replay } = playback
  print(eventLines(game.opening), sceneLines(game))
  for (let step = playback.step(); step; step = playback.step()) {
    print(`> ${step.label}`, eventLines(step.events), sceneLines(game))
  }
  if (playback.mismatch) return
  print('', `End of the replay: ${counted(playback.position, 'command')}, seed ${replay.seed}.`)
}

async function play(replay: Replay, file: string, flags: ReplayFlags): Promise<Playback> {
  const plugins = await loadPlugins(flags.plugin)
  const campaigns = await campaignsWith(flags.campaign, plugins)
  const playback = opening(file, () => new Playback(replay, { campaigns, plugins }))
  warnOfUnusedPlugins(file, replay, plugins)
  if (flags.record === undefined) show(playback)
  else while (!playback.done) playback.step()
  if (playback.mismatch) throw new Failure(`${file}: ${playback.mismatch}`)
  return playback
}

/** Shows or exports the game. If its last battle is what is wanted, that is returned instead. */
export async function replayGame(
  game: Replay | SaveData,
  file: string,
  flags: ReplayFlags,
): Promise<Recording | undefined> {
  const isSave = game.format === 'tallgrass-save'
  const wantsBattle = flags.record !== undefined
  if (isSave && (wantsBattle || promisesOnlyBattles(game))) return lastBattle(game, file)
  const replay = isSave ? opening(file, () => replayOf(game)) : game
  if (flags.export !== undefined) return void writeNew(flags.export, JSON.stringify(replay))
  const playback = await play(replay, file, flags)
  return wantsBattle ? lastBattle(playback.game.saveData(), file) : undefined
}
