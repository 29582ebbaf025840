import type { Game, Meaning } from '@tallgrass/engine'
import { withPlace } from '@tallgrass/folders/trace'
import { print, warn, wipeScreen } from '../output.ts'
import { eventLines } from './events.ts'
import { inputLines } from './input.ts'
import { commandOf, questionLines } from './prompt.ts'
import { fighterLines, statusLines } from './status.ts'

/** Hears of an accepted command, by what it means. */
export type Listener = (means: Meaning | undefined) => void

/** The question, after what a player needs to see to answer it. */
export function sceneLines(game: Game): string[] {
  const prompt = game.prompt()
  if (prompt.choices.length === 0) return [prompt.text]
  const view = game.view()
  const state = prompt.kind === 'map' ? statusLines(view) : fighterLines(view, prompt.text)
  return ['', ...state, ...questionLines(prompt)]
}

function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY
}

function invite(): void {
  if (isInteractive()) process.stdout.write('> ')
}

function takeLine(game: Game, line: string, onCommand?: Listener): void {
  const prompt = game.prompt()
  const command = commandOf(prompt, line)
  if (command === undefined) {
    print('Invalid input', questionLines(prompt))
    return
  }
  const result = game.send(command)
  if (result.ok) {
    onCommand?.(prompt.choices.find(({ id }) => id === command)?.means)
    if (game.prompt().handOver) wipeScreen()
    print(eventLines(result.events), sceneLines(game))
  } else if (result.error) {
    warn(withPlace(result.reason, result.error), 'The game is as it was before that answer.')
    print(questionLines(prompt))
  } else {
    print(result.reason, questionLines(prompt))
  }
}

/**
 * Plays a game on stdin and stdout until it is over or the input ends. `onCommand` is called for
 * each accepted command before its result is shown, so that what was seen has been saved.
 */
export async function converse(game: Game, onCommand?: Listener): Promise<void> {
  const isOver = (): boolean => game.prompt().choices.length === 0
  if (isInteractive()) print('Ctrl+D leaves at any time.', '')
  print(eventLines(game.opening), sceneLines(game))
  if (isOver()) return
  invite()
  for await (const line of inputLines()) {
    takeLine(game, line, onCommand)
    if (isOver()) return
    invite()
  }
}
