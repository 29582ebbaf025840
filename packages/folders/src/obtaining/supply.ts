/** How many of each thing a game has to give, by name. What never runs out has Infinity. */
export class Supply {
  private readonly counts = new Map<string, number>()

  /** All that it has ever held. */
  get names(): string[] {
    return [...this.counts.keys()]
  }

  add(name: string, count: number): void {
    this.counts.set(name, this.count(name) + count)
  }

  count(name: string): number {
    return this.counts.get(name) ?? 0
  }

  hasHeld(name: string): boolean {
    return this.counts.has(name)
  }

  isEndless(name: string): boolean {
    return this.count(name) === Infinity
  }
}
