import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { type Area, answer, type Command, createGame, type Game, loadGame } from 'tallgrass'
import type { Policy } from '../../../../packages/bots/src/autoplay/policy.ts'

const COMPETENT = '../../../../packages/bots/src/competent/index.ts'

/** Classic as Ash with Charmander, after these further commands. */
export function classicAfter(commands: readonly Command[], areas?: readonly Area[]): Game {
  const game = createGame({ seed: 1, areas })
  for (const command of [{ text: 'Ash' }, 'charmander', ...commands]) answer(game, command)
  return game
}

/** In the first area, the way from the start into the nearest tall grass. */
export const TO_BATTLE = ['east', 'north'] as const

/** An open field with the start in its middle. */
export function field(size: number, objects: Area['objects'] = []): Area {
  const start = { x: size >> 1, y: size >> 1 }
  const shape = { width: size, height: size, start, objects }
  return { id: 'field', name: 'Field', style: 'tiles', theme: 'meadow', ...shape }
}

export function firstChoice(game: Game): string {
  return game.prompt().choices.find(({ disabled }) => !disabled)?.id ?? ''
}

/** The `competent` bot's commands from here until `isDone`, worked out on a copy of the game. */
export async function competentRoute(
  from: Game,
  isDone: (game: Game) => boolean,
): Promise<Command[]> {
  // The package does not export its bots, and their source needs a bundler.
  const entryPoints = [fileURLToPath(new URL(COMPETENT, import.meta.url))]
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles
  const { competent }: { competent: Policy } = await import(
    `data:text/javascript;base64,${Buffer.from(text).toString('base64')}`
  )
  const game = loadGame(from.save())
  const bot = competent.createBot(1)
  const route: Command[] = []
  for (let events = from.opening; !isDone(game); ) {
    if (route.length > competent.steps) throw new Error('The bot did not get there.')
    const command = bot({ prompt: game.prompt(), events, view: (rect) => game.view(rect) })
    events = answer(game, command)
    route.push(command)
  }
  return route
}
