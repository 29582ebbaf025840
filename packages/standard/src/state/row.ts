/** A row begins with its named numbers. Room is left for more, so that saves keep their layout. */
export const NAMED_CELLS = 96

type Named<N extends string, F extends string> = Record<N, number> & Record<F, boolean>

/** A view of one entity's row of a component. It holds no state of its own. */
export interface RowView {
  readonly row: Int32Array
}

function accessorOf(cell: number, isFlag: boolean): PropertyDescriptor & ThisType<RowView> {
  if (isFlag) {
    return {
      get(): boolean {
        return this.row[cell] !== 0
      },
      set(value: boolean): void {
        this.row[cell] = value ? 1 : 0
      },
    }
  }
  return {
    get(): number {
      return this.row[cell]
    },
    set(value: number): void {
      this.row[cell] = value
    },
  }
}

type Cells = Readonly<Record<string, 'number' | 'flag'>>
type KeysOf<C extends Cells, Kind> = { [K in keyof C]: C[K] extends Kind ? K : never }[keyof C] &
  string

/** The named cells of a row, as properties. */
export type Row<C extends Cells> = Named<KeysOf<C, 'number'>, KeysOf<C, 'flag'>>

/**
 * Gives a class a property for each named cell. Saves hold the cells by position: add new ones at
 * the end, and never reorder them.
 */
export function nameCells(view: { prototype: RowView }, cells: Cells): void {
  for (const [cell, [name, kind]] of Object.entries(cells).entries()) {
    Object.defineProperty(view.prototype, name, accessorOf(cell, kind === 'flag'))
  }
}
