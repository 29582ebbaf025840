import { existsSync, realpathSync } from 'node:fs'
import * as bots from '@tallgrass/bots'
import { quoted, type Replay } from '@tallgrass/engine'
import { withPlace } from '@tallgrass/folders/trace'
import { folderOf, isFolder } from '../campaigns.ts'
import { choose } from '../choose.ts'
import { Failure, messageOf, UsageError } from '../failures.ts'
import { SaveFile } from '../files/save-file.ts'
import { checkCreatable, checkWritable, writeNew } from '../files/write.ts'
import { addedTypes, type GameFlags, type GameSetup, setUp } from '../game-setup.ts'
import { openSave } from '../open-save.ts'
import { counted, print, printJson, printTable, showProgress, showStatus, warn } from '../output.ts'
import { printCoverage, withPlaces } from '../terminal/coverage.ts'

export interface AutoplayFlags extends GameFlags {
  readonly policy?: string
  readonly games?: number
  readonly steps?: number
  readonly seed: number
  readonly from?: string
  readonly save?: string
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

export async function autoplay(flags: AutoplayFlags): Promise<void> {
  const usual = isFolder(flags.campaign) ? bots.explore : bots.random
  const policies = [...bots.POLICIES, bots.explore]
  const policy = choose('policy', flags.policy ?? usual.name, policies, ({ name }) => name)
  const { games = policy === bots.explore ? 1 : USUAL_GAMES, steps, seed } = flags
  const setup = await startOf(flags)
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
    if (policy === bots.explore)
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
