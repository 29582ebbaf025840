import { signal } from '@preact/signals'
import { leadsTo, leadsToAction } from '@tallgrass/battle'
import type { WinChance } from '@tallgrass/battle/league'
import type { Choice } from '@tallgrass/engine'
import { attempt } from '../notices.ts'
import type { Presenter } from '../play/presenter.ts'

/** The estimated chance of winning after each choice, shown when the player asks for it. */
export class Hints {
  private readonly presenter: Presenter
  private readonly chances = signal<readonly WinChance[]>([])

  constructor(presenter: Presenter) {
    this.presenter = presenter
  }

  get available(): boolean {
    const prompt = this.presenter.prompt.value
    return prompt?.kind === 'battle' && prompt.choices.some(({ id }) => leadsToAction(id))
  }

  /** As a percentage. A choice that opens a list stands for the best on it. */
  chanceOf({ id, disabled }: Choice): number | undefined {
    const matching = this.chances.value.filter(({ action }) => leadsTo(id, action))
    if (disabled || matching.length === 0) return undefined
    return Math.round(100 * Math.max(...matching.map(({ chance }) => chance)))
  }

  show(): Promise<void> {
    const { game, prompt, transcript } = this.presenter
    const asked = prompt.value
    return attempt(async () => {
      if (!asked || !this.available) return
      const chances = await (await import('./thinker.ts')).weighChoices(game)
      if (prompt.value !== asked) return
      this.chances.value = chances
      transcript.add({ text: this.advice(asked.choices) })
    })
  }

  private advice(choices: readonly Choice[]): string {
    const rated = choices.filter((choice) => this.chanceOf(choice) !== undefined)
    const top = Math.max(0, ...rated.map((choice) => this.chanceOf(choice) ?? 0))
    const best = rated.filter((choice) => this.chanceOf(choice) === top)
    const names = best.map(({ pokemon, label }) => pokemon?.name ?? label).join(' or ')
    const isTie = best.length > 1 && best.length === rated.length
    return `About ${top}% to win, ${isTie ? 'whichever you pick' : `with ${names}`}.`
  }

  clear(): void {
    if (this.chances.value.length > 0) this.chances.value = []
  }
}
