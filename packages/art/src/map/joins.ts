/** Whether the neighbour at an offset is of the same material. */
export type Joins = (dx: number, dy: number) => boolean

/** The frames that each material has, in order. */
export const SHAPE = { island: 0, row: 1, column: 2, innerCorner: 3, middle: 4 } as const

/** The shape that one quarter of a tile is cut from. `dx` and `dy` point to its corner. */
export function quarterShape(joins: Joins, dx: number, dy: number): number {
  const beside = joins(dx, 0)
  if (!joins(0, dy)) return beside ? SHAPE.row : SHAPE.island
  if (!beside) return SHAPE.column
  return joins(dx, dy) ? SHAPE.middle : SHAPE.innerCorner
}
