import type { Entity } from '@tallgrass/engine'

/** What stands on each cell, by the cell's index. Only the rare cell that is shared has a list. */
export class Occupants {
  private readonly oldest: Uint32Array
  private readonly crowds = new Map<number, readonly Entity[]>()

  constructor(cells: number) {
    this.oldest = new Uint32Array(cells)
  }

  has(cell: number): boolean {
    return this.oldest[cell] > 0
  }

  /** Oldest first. */
  at(cell: number): readonly Entity[] {
    return this.has(cell) ? (this.crowds.get(cell) ?? [this.oldest[cell]]) : []
  }

  set(cell: number, things: readonly Entity[]): void {
    this.oldest[cell] = things[0] ?? 0
    if (things.length > 1) this.crowds.set(cell, things)
    else this.crowds.delete(cell)
  }

  *[Symbol.iterator](): Iterator<Entity> {
    for (let cell = 0; cell < this.oldest.length; cell++) if (this.has(cell)) yield* this.at(cell)
  }
}
