import { addToField, removeFromField } from '../rules/field.ts'
import { FIELD_CELLS } from './cells.ts'
import type { Fighter } from './fighter.ts'
import { Holder } from './holder.ts'
import { nameCells, type Row } from './row.ts'

export interface Field extends Row<typeof FIELD_CELLS> {}

/** What both sides share: the weather, the terrain, rooms and the like. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: `nameCells` defines those properties
export class Field extends Holder {
  /** Starts a weather such as `rain`, a terrain, or another condition of the field. */
  add(condition: string, source: Fighter): boolean {
    return addToField(this, condition, source)
  }

  /** Ends a condition of the field, if it has it. */
  remove(condition: string): boolean {
    return removeFromField(this, condition)
  }
}

nameCells(Field, FIELD_CELLS)
