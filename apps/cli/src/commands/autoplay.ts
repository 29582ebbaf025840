import { existsSync } from 'node:fs'
import * as bots from '@tallgrass/campaigns/autoplay'
import { knownTypes, type Replay } from '@tallgrass/engine'
import { choose } from '../choose.ts'
import { Failure, messageOf } from '../failures.ts'
import { writeNew } from '../files/write.ts'
import { type GameFlags, type GameSetup, setUp } from '../game-setup.ts'
import { counted, print, printJson, printTable, showProgress } from '../output.ts'
import { withPlace } from '../plugins/trace.ts'

export interface AutoplayFlags extends GameFlags {
  readonly policy: string
  readonly games: number
  readonly steps?: number
  readonly seed: number
  readonly json?: boolean
}

/** One fault tends to spoil many games, and the first few show it. */
const MOST_REPLAYS = 3

function writeReplay(replay: Replay): string {
  const nameFor = (copy: number): string =>
    `autoplay-${replay.campaign}-${replay.seed}${copy > 1 ? `-${copy}` : ''}.replay.json`
  let copy = 1
  while (existsSync(nameFor(copy))) copy++
  writeNew(nameFor(copy), JSON.stringify(replay))
  return nameFor(copy)
}

/** Writes a fault's replay, and says how to watch it. */
function describeFault(
  { reason, error, replay }: NonNullable<bots.GameReport['fault']>,
  plugins: readonly string[] = [],
): string {
  const what = `Seed ${replay.seed}: ${withPlace(reason, error)}`
  try {
    const words = [writeReplay(replay), ...plugins.flatMap((file) => ['--plugin', file])]
    return `${what}\n  To watch it: tallgrass replay ${words.join(' ')}`
  } catch (cause) {
    return `${what}\n  ${messageOf(cause)}`
  }
}

/** The plug-ins' types at 0, so that one which was never met stands out. */
function unmet({ campaign, plugins }: GameSetup): Record<string, number> {
  const own = new Set(knownTypes(campaign).map(({ id }) => id))
  const added = knownTypes(campaign, plugins).filter(({ id }) => !own.has(id))
  return Object.fromEntries(added.map(({ id }) => [id, 0]))
}

function printTotals({
  games,
  won,
  lost,
  stuck,
  errors,
  commands,
  encounters,
}: bots.AutoplayTotals): void {
  const unfinished = games - won - lost - stuck - errors
  print(
    `${counted(games, 'game')}, ${counted(commands, 'command')}`,
    `${won} won, ${lost} lost, ${unfinished} unfinished, ${stuck} stuck, ${counted(errors, 'error')}`,
    '',
  )
  printTable([['Encounter', 'Times met'], ...Object.entries(encounters).sort()])
}

export async function autoplay(flags: AutoplayFlags): Promise<void> {
  const { games, steps, seed } = flags
  const policy = choose('policy', flags.policy, bots.POLICIES, ({ name }) => name)
  const setup = await setUp(flags)
  const faults: string[] = []
  let played = 0
  const onGame = ({ fault }: bots.GameReport): void => {
    if (fault && faults.length < MOST_REPLAYS) faults.push(describeFault(fault, flags.plugin))
    showProgress(++played, games)
  }
  const totals = bots.autoplay({ ...setup, policy, games, steps, seed, onGame })
  totals.encounters = { ...unmet(setup), ...totals.encounters }
  if (flags.json) printJson(totals)
  else printTotals(totals)
  if (faults.length === 0) return
  const summary = `${totals.stuck + totals.errors} of ${counted(games, 'game')} got stuck or threw.`
  throw new Failure([summary, ...faults].join('\n'))
}
