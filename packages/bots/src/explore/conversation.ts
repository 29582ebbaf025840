import type { Choice, Prompt } from '@tallgrass/engine'

interface Option {
  tries: number
  /** What was offered after it, the last time. */
  next: readonly Option[]
}

function leadsToUntried(options: readonly Option[]): boolean {
  const reached = new Set(options)
  for (const { tries, next } of reached) {
    if (tries === 0) return true
    for (const option of next) reached.add(option)
  }
  return false
}

/** The questions that one site asks, and which answers it has had. */
export class Conversation {
  private readonly options = new Map<string, Option>()
  private readonly opening: Option = { tries: 1, next: [] }
  private last = this.opening

  get hasUntried(): boolean {
    return leadsToUntried(this.opening.next)
  }

  begin(): void {
    this.last = this.opening
    this.opening.next = []
  }

  /** For when the same answers may now have other results. */
  forget(): void {
    this.options.clear()
  }

  /** Takes `wanted` if it is on offer. `turn` says which of equally good answers to take. */
  answer({ choices, back }: Prompt, turn: number, wanted?: string): Choice {
    const enabled = choices.filter(({ disabled }) => !disabled)
    const staying = enabled.filter(({ means }) => means?.type !== 'quit')
    const open = staying.length > 0 ? staying : enabled
    const options = open.map((choice) => this.optionFor(choice))
    this.last.next = options
    const costs = options.map(({ tries, next }, index) => {
      const leaves = open[index].id === back
      if (tries === 0) return leaves ? -2 : -3
      return leadsToUntried(next) ? -1 / tries : leaves ? 0 : tries
    })
    const best = open.filter((_, index) => costs[index] === Math.min(...costs))
    const choice = open.find(({ id }) => id === wanted) ?? best[turn % best.length]
    this.last = options[open.indexOf(choice)]
    this.last.tries++
    this.last.next = []
    return choice
  }

  private optionFor({ id, label }: Choice): Option {
    const name = `${id} ${label.replace(/\d+/g, '')}`
    const option = this.options.get(name) ?? { tries: 0, next: [] }
    this.options.set(name, option)
    return option
  }
}
