import { randomInt } from 'node:crypto'
import { STRATEGIES } from '@tallgrass/battle-ai'
import { createGame } from '@tallgrass/campaigns'
import { LARGEST_SEED, replayOf } from '@tallgrass/engine'
import { HUMAN, type MatchSide, matchOptions } from '@tallgrass/gameplay'
import { MATCH } from '../campaigns.ts'
import { readSide } from '../files/side.ts'
import { writeAtomically, writeNew } from '../files/write.ts'
import { print } from '../output.ts'
import { rulesOf, strategiesOf } from '../rules.ts'
import { converse } from '../terminal/converse.ts'
import { eventLines } from '../terminal/events.ts'

export interface BattleFlags {
  readonly rules: string
  readonly strategies?: string
  readonly level?: number
  readonly seed?: number
  readonly replay?: string
}

const TRAINERS = ['Red', 'Blue']

function sideLine({ name, strategy, team }: MatchSide): string {
  return `${name} (${strategy}): ${team.map(({ species }) => species).join(', ')}`
}

export async function battle(operands: readonly string[], flags: BattleFlags): Promise<void> {
  const { level, seed = randomInt(LARGEST_SEED), replay: file } = flags
  const rules = rulesOf(flags)
  const strategies = strategiesOf(flags.strategies, [...STRATEGIES.map(({ id }) => id), HUMAN])
  const [near, far] = operands.map((side, index) => ({
    name: TRAINERS[index],
    strategy: strategies[index],
    team: readSide(side, rules, level),
  }))
  const options = matchOptions({ rules: rules.id, sides: [near, far] })
  const game = createGame({ campaign: MATCH, seed, options })
  const recording = (): string => JSON.stringify(replayOf(game.saveData()))
  const isPlayed = strategies.includes(HUMAN)
  // Two machines have already fought it out, and nobody is there to want a rematch.
  if (!isPlayed) game.send('done')
  if (file) writeNew(file, recording())
  print(`${rules.name} rules, seed ${seed}`, sideLine(near), sideLine(far), '')
  if (isPlayed) await converse(game, () => file && writeAtomically(file, recording()))
  else print(eventLines(game.opening))
}
