import { primeExpert, type WinChance } from '@tallgrass/battle/league'
import type { Command, Game } from '@tallgrass/engine'
import { pluginUrls } from '../launch.ts'
import type { Question, Reply } from './messages.ts'

/** A worker that has not answered by then is taken to be lost. */
const PATIENCE_MS = 20_000

let worker: Worker | undefined
let questions = 0

/** Searches run on a copy of the game in a worker, so that the page never waits on one. */
function ask(game: Game, command?: Command): Promise<Reply> {
  worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const asked = worker
  const question: Question = { id: questions++, save: game.save(), pluginUrls, command }
  const listening = new AbortController()
  const { signal } = listening
  return new Promise<Reply>((resolve, reject) => {
    function giveUp(): void {
      if (signal.aborted) return
      asked.terminate()
      if (worker === asked) worker = undefined
      reject(new Error('The search could not run in this browser.'))
    }
    function hear({ data }: MessageEvent<Reply>): void {
      if (data.id !== question.id) return
      if (data.error) reject(new Error(data.error))
      else resolve(data)
    }
    asked.addEventListener('message', hear, { signal })
    asked.addEventListener('error', giveUp, { signal })
    setTimeout(giveUp, PATIENCE_MS)
    asked.postMessage(question)
  }).finally(() => listening.abort())
}

/** Has the searches that this command calls for done beforehand, so that sending it is quick. */
export async function rehearse(game: Game, command: Command): Promise<void> {
  primeExpert((await ask(game, command)).decisions ?? [])
}

export async function weighChoices(game: Game): Promise<readonly WinChance[]> {
  return (await ask(game)).chances ?? []
}
