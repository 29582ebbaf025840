import { existsSync, realpathSync } from 'node:fs'
import * as bots from '@tallgrass/bots'
import type { JsonObject } from '@tallgrass/engine'
import { quoted, type Replay } from '@tallgrass/engine'
import { withPlace } from '@tallgrass/folders/trace'
import { DIFFICULTIES, offersDifficulty } from '@tallgrass/gameplay/standard'
import { setupWith } from '@tallgrass/overworld'
import { folderOf, isFolder } from '../campaigns.ts'
import { choose } from '../choose.ts'
import { Failure, messageOf, UsageError } from '../failures.ts'
import { routeFor, USUAL_ROUTE } from '../files/route-file.ts'
import { SaveFile } from '../files/save-file.ts'
import { checkCreatable, checkWritable, writeNew } from '../files/write.ts'
import { addedTypes, type GameFlags, type GameSetup, setUp } from '../game-setup.ts'
import { openSave } from '../open-save.ts'
import { counted, print, printJson, printTable, showProgress, showStatus, warn } from '../output.ts'
import { printBouts } from '../terminal/bouts.ts'
import { printCoverage, withPlaces } from '../terminal/coverage.ts'

export interface AutoplayFlags extends GameFlags {
  readonly policy?: string
  readonly games?: number
  readonly steps?: number
  readonly seed: number
  readonly from?: string
  readonly save?: string
  readonly route?: string
  readonly until?: string
  readonly difficulty?: string
  readonly nuzlocke?: boolean
  readonly json?: boolean
}

/** One fault tends to spoil many games, and the first few show it. */
const MOST_REPLAYS = 3
const USUAL_GAMES = 20

function writeReplay(replay: Replay, seed: number): string {
  const nameFor = (copy: number): string =>
    `autoplay-${replay.campaign}-${seed}${copy > 1 ? `-${copy}` : ''}.replay.json`
  let copy = 1
  while (existsSync(nameFor(copy))) copy++
  writeNew(nameFor(copy), JSON.stringify(replay))
  return nameFor(copy)
}

/** Writes a fault's replay, and says how to watch it. */
function describeFault(
  { reason, error, replay }: NonNullable<bots.GameReport['fault']>,
  seed: number,
  { campaign, plugin = [] }: GameFlags,
): string {
  if (error instanceof bots.RouteError) return `Seed ${seed}: ${reason}`
  const what = `Seed ${seed}: ${withPlace(reason, error)}`
  if (!replay) return what
  try {
    const folder = isFolder(campaign) ? ['--campaign', campaign] : []
    const plugins = plugin.flatMap((file) => ['--plugin', file])
    const words = [writeReplay(replay, seed), ...folder, ...plugins]
    return `${what}\n  To watch it: tallgrass replay ${words.join(' ')}`
  } catch (cause) {
    return `${what}\n  ${messageOf(cause)}`
  }
}

/** A clean report says nothing about a type that the bot never met. */
function warnOfUnmet(ids: readonly string[]): void {
  if (ids.length === 0) return
  warn(
    `The bot never met ${ids.join(', ')}, so this run does not test ${ids.length > 1 ? 'them' : 'it'}.`,
    'Give the type an "appears", place it on a map for --area, or raise --games or --steps.',
  )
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

/** What each game starts from: the flags, or else the save that `--from` names. */
async function startOf(flags: AutoplayFlags): Promise<GameSetup & { from?: string }> {
  const { from: file } = flags
  if (file === undefined) return setUp(flags)
  const { found } = new SaveFile(file)
  if (!found) throw new Failure(`Cannot read ${file}: there is no such file or folder.`)
  // The seed is the bot's, so it cannot contradict the save's.
  const { game, setup } = await openSave(
    file,
    found,
    { ...flags, seed: undefined },
    'leave out --from',
  )
  if (game.view().over) throw new Failure(`The game in ${file} has ended, so a bot cannot play on.`)
  return { ...setup, from: game.save() }
}

/** A file that could not be written is refused before the games are played, not after. */
function saveFileAt(path: string, from?: string): SaveFile {
  if (from !== undefined && existsSync(path) && realpathSync(path) === realpathSync(from)) {
    throw new UsageError(
      `--save would replace ${from}, which --from only reads. Name another file.`,
    )
  }
  const file = new SaveFile(path)
  if (file.found) checkWritable(path)
  else checkCreatable(path)
  return file
}

function policyFor(flags: AutoplayFlags, { campaign }: GameSetup): bots.Policy | bots.TourPolicy {
  const usual = isFolder(flags.campaign) ? bots.explore : bots.random
  const plain = [...bots.POLICIES, bots.explore]
  const names = new Set([...plain.map(({ name }) => name), ...bots.ROUTE_POLICIES])
  const wanted = flags.policy ?? (flags.route ? 'competent' : usual.name)
  const chosen = choose('policy', wanted, [...names], String)
  const name = bots.ROUTE_POLICIES.find((one) => one === chosen)
  const route = name && routeFor(campaign, flags)
  if (name && route) return bots.alongRoute({ name, route, until: flags.until })
  const policy = plain.find((one) => one.name === chosen)
  if (policy && !flags.route && !flags.until) return policy
  throw new UsageError(
    name
      ? `This needs a route. Write ${USUAL_ROUTE} in the campaign's folder, or give --route.`
      : `--route and --until are for the policies ${bots.ROUTE_POLICIES.join(' and ')}.`,
  )
}

/** The answers to a new game's question of difficulty. Without them, the bot gives its own. */
function optionsOf(flags: AutoplayFlags, { campaign }: GameSetup): JsonObject | undefined {
  const { difficulty = 'normal', nuzlocke = false } = flags
  if (!flags.difficulty && !nuzlocke) return undefined
  if (flags.from) throw new UsageError('A save keeps its difficulty. Leave out --from to set one.')
  if (!offersDifficulty(setupWith(campaign)))
    throw new UsageError(`${campaign.name} has no choice of difficulty.`)
  return { difficulty: choose('difficulty', difficulty, DIFFICULTIES, String), nuzlocke }
}

export async function autoplay(flags: AutoplayFlags): Promise<void> {
  const start = await startOf(flags)
  const [policy, options] = [policyFor(flags, start), optionsOf(flags, start)]
  const { games = 'createTour' in policy ? 1 : USUAL_GAMES, steps, seed } = flags
  const setup = { ...start, options }
  const file = flags.save === undefined ? undefined : saveFileAt(flags.save, flags.from)
  const faults: string[] = []
  let played = 0
  let lastSave: string | undefined
  const onGame = ({ fault, save }: bots.GameReport, gameSeed: number): void => {
    if (fault && faults.length < MOST_REPLAYS) {
      faults.push(describeFault(fault, gameSeed, flags))
    }
    lastSave = save
    showProgress(++played, games)
  }
  const onArea: bots.AutoplayOptions['onArea'] = (id, { areas, commands }) => {
    if ('createTour' in policy)
      showStatus(`${counted(areas, 'map')}, ${counted(commands, 'command')}, in ${quoted(id)}`)
  }
  const totals = bots.autoplay({ ...setup, policy, games, steps, seed, onGame, onArea })
  const unmet = addedTypes(setup).filter((id) => !Object.hasOwn(totals.encounters, id))
  totals.encounters = { ...Object.fromEntries(unmet.map((id) => [id, 0])), ...totals.encounters }
  const { credits = false, unreached } = totals
  const missed = unreached && withPlaces(unreached, folderOf(setup.campaign))
  if (flags.json) printJson({ ...totals, unreached: missed })
  else {
    printTotals(totals)
    if (totals.routes) printBouts(totals.routes)
    if (missed) printCoverage(missed, credits)
  }
  if (lastSave) file?.write(lastSave)
  else if (file) faults.push(`${file.path} was not written: the last game does not survive a save.`)
  warnOfUnmet(unmet)
  if (missed && steps !== undefined && totals.commands >= steps * games)
    warn(`The bot stopped at --steps ${steps}, and might have reached more.`)
  if (faults.length === 0) return
  const summary = `${totals.stuck + totals.errors} of ${counted(games, 'game')} got stuck or threw.`
  throw new Failure([summary, ...faults].join('\n'))
}
