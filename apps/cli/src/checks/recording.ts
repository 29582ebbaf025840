import { decodeText } from '@tallgrass/areas'
import { battleIn, titleOf } from '@tallgrass/battle/recording'
import { CAMPAIGNS, loadGame } from '@tallgrass/campaigns'
import { readRecording, replayOf } from '@tallgrass/engine'
import { Playback, readReplay, readSave } from '@tallgrass/overworld'
import { Failure } from '../failures.ts'
import { counted } from '../output.ts'
import { warnOfUnusedPlugins } from '../plugins/unused.ts'
import { pokemonLine } from '../terminal/status.ts'
import type { Finding, Subject } from './finding.ts'

function pluginLines(plugins: readonly string[]): string[] {
  return plugins.length > 0 ? [`Plug-ins: ${plugins.join(', ')}`] : []
}

/** Opens the save as `play` would, so that one which passes can be played. */
export function checkSave({ file, bytes, campaign: own, plugins }: Subject): Finding {
  const text = decodeText(bytes, file)
  const save = readSave(text)
  // Reading has brought the save up to today's format.
  const { version }: { version: number } = JSON.parse(text)
  const game = loadGame(save, { campaigns: [own], plugins })
  const { trainer, area, over } = game.view()
  const { campaign, seed } = save
  const { name, hp, max, money, party } = trainer
  const commands = replayOf(save).commands.length
  const prompt = game.prompt().text
  const facts = {
    kind: 'save',
    version,
    campaign,
    seed,
    plugins: save.plugins,
    commands,
    over,
    trainer: { name, hp, max, money, party },
    area: area?.name ?? null,
    prompt,
  }
  const lines = [
    `${file}: a save of format ${version}, campaign ${campaign}, seed ${seed}, after ${counted(commands, 'command')}`,
    ...pluginLines(save.plugins),
    `Trainer: ${name || 'not named yet'}, with $${money}${area ? `, in ${area.name}` : ''}`,
    ...party.map((pokemon, index) => `${index + 1}. ${pokemonLine(pokemon)}`),
    over ? 'The game is over.' : `It continues at: ${prompt.replaceAll('\n', ' ')}`,
  ]
  return { facts, lines, notices: game.notices }
}

export function checkRecording({ file, bytes }: Subject): Finding {
  const recording = readRecording(decodeText(bytes, file))
  const battle = battleIn(recording)
  const { version, campaign = null, frames } = recording
  const { start, outcome = null } = battle
  const { rules } = start
  const turns = battle.turns.at(-1)?.number ?? 0
  const trainers = start.sides.map(({ name }) => name ?? null)
  const commands = frames.length - 1
  const facts = { kind: 'recording', version, campaign, rules, trainers, turns, commands, outcome }
  const lines = [
    `${file}: a recording of ${titleOf(battle)}, under the ${rules} rules, with ${counted(turns, 'turn')}`,
    outcome ? `Outcome for ${trainers[0]}: ${outcome}` : 'It stops before the end of the battle.',
  ]
  return { facts, lines, notices: [] }
}

/** Plays the replay through, to see that it still matches the rules. */
export function checkReplay({ file, bytes, campaign: own, plugins }: Subject): Finding {
  const text = decodeText(bytes, file)
  const replay = readReplay(text)
  const playback = new Playback(replay, { campaigns: [own, ...CAMPAIGNS], plugins })
  warnOfUnusedPlugins(file, replay, plugins)
  while (!playback.done) playback.step()
  if (playback.mismatch) throw new Failure(`${file}: ${playback.mismatch}`)
  const { version, campaign, seed } = replay
  const commands = replay.commands.length
  const facts = { kind: 'replay', version, campaign, seed, plugins: replay.plugins, commands }
  const lines = [
    `${file}: a replay of campaign ${campaign}, seed ${seed}, with ${counted(commands, 'command')}`,
    ...pluginLines(replay.plugins),
    'It matches the rules.',
  ]
  return { facts, lines, notices: [] }
}
