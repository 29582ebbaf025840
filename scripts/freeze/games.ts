import { readFileSync } from 'node:fs'
import { readAreaFile } from 'release/apps/cli/src/files/area-file.ts'
import { random } from 'release/packages/bots/src/index.ts'
import { replayOf } from 'release/packages/engine/src/index.ts'
import { knownTypes } from 'release/packages/overworld/src/index.ts'
import { adventure, classic, createGame, type Game, loadGame } from 'tallgrass'
import { codeFor, frozenPath } from '../../packages/tallgrass/src/releases/frozen.ts'
import { revisit } from '../../packages/tallgrass/src/releases/observe.ts'
import { Collector } from './collector.ts'
import { createHoarder } from './hoarder.ts'
import { freezeJson, RELEASE } from './release.ts'
import { ADVENTURE, BATTLES, CLASSIC, type Scenario } from './scenarios.ts'

const COMMANDS_A_GAME = 400
const JOURNEY = { seed: 1, lastArea: 'frontier-4', mostCommands: 30_000 }

const replays: Record<string, object> = {}

function lengthOf(game: Game): number {
  return replayOf(game.saveData()).commands.length
}

function keepReplay(name: string, game: Game, plugins: readonly string[] = []): void {
  replays[name] = { plugins, replay: JSON.stringify(replayOf(game.saveData())) }
}

async function playScenario(collector: Collector, scenario: Scenario): Promise<void> {
  const { name, mode, options, games = 1, plugins: files } = scenario
  const needs = { plugins: files, campaign: scenario.campaign }
  const code = await codeFor(RELEASE, needs)
  const { plugins } = code
  const campaign = code.campaigns[0] ?? mode
  const types = knownTypes(mode === 'adventure' ? adventure : classic, plugins)
  const areas = scenario.areas
    ?.map((file) => frozenPath(RELEASE, 'areas', file))
    .map((path) => readAreaFile(path, types, readFileSync(path)).area)
  let longest: Game | undefined
  for (let seed = 1; seed <= games; seed++) {
    const game = createGame({ campaign, seed, plugins, areas, options })
    const isDone = (commands: number): boolean => commands >= COMMANDS_A_GAME
    collector.play({ name, needs, code }, game, random.createBot(seed), isDone)
    if (!longest || lengthOf(game) > lengthOf(longest)) longest = game
  }
  // The command line cannot be given a campaign, and the copies play as the originals do.
  if (longest && !needs.campaign && !name.startsWith('copy')) keepReplay(name, longest, files)
}

function playJourney(): Collector {
  const setting = { name: 'adventure', needs: {}, code: { plugins: [], campaigns: [] } }
  const collector = new Collector()
  const game = createGame({ campaign: 'adventure', seed: JOURNEY.seed })
  collector.play(setting, game, createHoarder(JOURNEY.seed), (commands) => {
    if (commands > JOURNEY.mostCommands) throw new Error('The bot did not reach the Frontier.')
    const { area } = game.view({ x: 0, y: 0, width: 0, height: 0 })
    return area?.id === JOURNEY.lastArea && game.prompt().kind === 'map'
  })
  keepReplay('adventure', game)
  collector.keep(setting, 'late in the game', game)

  const save = game.save()
  const visits = game.saveData().areas.map((area) => ({
    area,
    found: revisit(() => loadGame(save), area),
  }))
  freezeJson('late-adventure.json.br', { save, visits })
  return collector
}

async function savesOf(
  scenarios: readonly Scenario[],
  collector = new Collector(),
): Promise<object> {
  for (const scenario of scenarios) await playScenario(collector, scenario)
  return collector.saves
}

export async function freeze(): Promise<void> {
  freezeJson('saves/classic.json.br', await savesOf(CLASSIC))
  const battles = {}
  for (const scenarios of BATTLES) Object.assign(battles, await savesOf(scenarios))
  freezeJson('saves/battle.json.br', battles)
  freezeJson('saves/adventure.json.br', await savesOf(ADVENTURE, playJourney()))
  freezeJson('replays.json.br', replays)
}
