import { randomInt } from 'node:crypto'
import { DEX_RULES } from '@tallgrass/battle/dex'
import { STRATEGIES } from '@tallgrass/battle-ai'
import { createGame } from '@tallgrass/campaigns'
import { definitionsIn, idleDefinitions, pluginsFor } from '@tallgrass/campaigns/definitions'
import {
  type JsonObject,
  LARGEST_SEED,
  listPlugins,
  type Plugins,
  replayOf,
} from '@tallgrass/engine'
import { HUMAN, type MatchSide, matchOptions } from '@tallgrass/gameplay'
import { standard } from '@tallgrass/gameplay/standard'
import type { StandardSet } from '@tallgrass/standard/sets'
import { MATCH } from '../campaigns.ts'
import { choose } from '../choose.ts'
import { UsageError } from '../failures.ts'
import { RecordingFile } from '../files/recording-file.ts'
import { readSide } from '../files/side.ts'
import { writeAtomically, writeNew } from '../files/write.ts'
import { print, warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { rulesOf, strategiesOf } from '../rules.ts'
import { converse } from '../terminal/converse.ts'
import { eventLines } from '../terminal/events.ts'

export interface BattleFlags {
  readonly rules: string
  readonly strategies?: string
  readonly level?: number
  readonly seed?: number
  readonly replay?: string
  readonly record?: string
  readonly plugin?: readonly string[]
}

const TRAINERS = ['Red', 'Blue']

function sideLine({ name, strategy, team }: MatchSide<StandardSet>): string {
  return `${name} (${strategy}): ${team.map(({ species }) => species).join(', ')}`
}

async function readSides(
  operands: readonly string[],
  flags: BattleFlags & { readonly seed: number },
  plugins: Plugins,
): Promise<StandardSet[][]> {
  if (flags.rules === standard.id) {
    const { readStandardSides } = await import('../files/standard-sides.ts')
    return readStandardSides(operands, flags, plugins)
  }
  const rules = rulesOf(flags)
  return operands.map((side) => readSide(side, rules, flags.level))
}

function warnOfIdlePlugins(options: JsonObject, plugins: Plugins): void {
  const idle = idleDefinitions({ campaign: MATCH, options, plugins })
  if (idle) warn(idle)
  else if (listPlugins(plugins).length > 0 && definitionsIn(plugins).length === 0)
    warn('--plugin has no effect: a battle takes only moves, abilities, items and battle hooks.')
}

export async function battle(operands: readonly string[], flags: BattleFlags): Promise<void> {
  const { seed = randomInt(LARGEST_SEED), replay: file } = flags
  const rules = choose('rule set', flags.rules, [...DEX_RULES, standard], ({ id }) => id)
  const strategies = strategiesOf(flags.strategies, [...STRATEGIES.map(({ id }) => id), HUMAN])
  if (flags.record !== undefined && rules !== standard)
    throw new UsageError('--record needs --rules standard. Under other rules, use --replay.')
  const record = RecordingFile.at(flags.record, [file])
  const loaded = await loadPlugins(flags.plugin)
  const teams = await readSides(operands, { ...flags, rules: rules.id, seed }, loaded)
  const [near, far] = teams.map((team, index) => ({
    name: TRAINERS[index],
    strategy: strategies[index],
    team,
  }))
  const options = matchOptions({ rules: rules.id, sides: [near, far] })
  warnOfIdlePlugins(options, loaded)
  const plugins = pluginsFor(MATCH.id, options, loaded)
  const game = createGame({ campaign: MATCH, seed, options, plugins })
  const replay = (): string => JSON.stringify(replayOf(game.saveData()))
  const isPlayed = strategies.includes(HUMAN)
  // Two machines have already fought it out, and nobody is there to want a rematch.
  if (!isPlayed) game.send('done')
  if (file) writeNew(file, replay())
  record?.update(game)
  // To know the other team would be to see through an Illusion.
  const isSecret = isPlayed && rules === standard
  print(`${rules.name} rules, seed ${seed}`, isSecret ? [] : [near, far].map(sideLine), '')
  if (!isPlayed) return print(eventLines(game.opening))
  await converse(game, () => {
    if (file) writeAtomically(file, replay())
    record?.update(game)
  })
}
