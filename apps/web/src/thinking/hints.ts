import { signal } from '@preact/signals'
import { actionsOf } from '@tallgrass/battle'
import type { WinChance } from '@tallgrass/battle-ai'
import type { Choice } from '@tallgrass/engine'
import { attempt } from '../notices.ts'
import type { ReadableGame } from '../play/awaited-game.ts'
import type { Presenter } from '../play/presenter.ts'
import { weighInWorker } from './call-worker.ts'

/** Chances this many points apart cannot be told from each other. */
const MARGIN_OF_ERROR = 2
const MOST_NAMED = 3

/** The estimated chance of winning after each choice, shown when the player asks for it. */
export class Hints {
  readonly thinking = signal(false)
  private readonly game: ReadableGame
  private readonly presenter: Presenter
  private readonly chances = signal<readonly WinChance[]>([])
  /** The id of the advice in the transcript. */
  private said = -1

  constructor(game: ReadableGame, presenter: Presenter) {
    this.game = game
    this.presenter = presenter
  }

  get available(): boolean {
    const prompt = this.presenter.prompt.value
    return (
      prompt?.kind === 'battle' && prompt.choices.some(({ means }) => actionsOf(means).length > 0)
    )
  }

  /** As a percentage. A choice that opens a list stands for the best on it. */
  chanceOf({ means, disabled }: Choice): number | undefined {
    const matching = this.chances.value.filter(({ action }) => actionsOf(means).includes(action))
    if (disabled || matching.length === 0) return undefined
    return Math.round(100 * Math.max(...matching.map(({ chance }) => chance)))
  }

  async show(): Promise<void> {
    const { prompt, transcript } = this.presenter
    const asked = prompt.value
    if (!asked || !this.available || this.thinking.value) return
    this.thinking.value = true
    await attempt(async () => {
      const chances = await weighInWorker(this.game.save())
      if (prompt.value !== asked) return
      this.clear()
      this.chances.value = chances
      this.said = transcript.add({ text: this.advice(asked.choices) })
    })
    this.thinking.value = false
  }

  private advice(choices: readonly Choice[]): string {
    const rated = choices.filter((choice) => this.chanceOf(choice) !== undefined)
    const top = Math.max(0, ...rated.map((choice) => this.chanceOf(choice) ?? 0))
    const best = rated.filter((choice) => (this.chanceOf(choice) ?? 0) >= top - MARGIN_OF_ERROR)
    const names = best.slice(0, MOST_NAMED).map(({ pokemon, label }) => pokemon?.name ?? label)
    const isTie = best.length > 1 && best.length === rated.length
    return `About ${top}% to win, ${isTie ? 'whichever you pick' : `with ${names.join(' or ')}`}.`
  }

  /** The advice leaves the log too, where a second player could find it. */
  clear(): void {
    if (this.chances.value.length === 0) return
    this.chances.value = []
    this.presenter.transcript.remove(this.said)
  }
}
