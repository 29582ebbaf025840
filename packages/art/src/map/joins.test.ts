import { expect, it } from 'vitest'
import { quarterShape, SHAPE } from './joins.ts'

const { island, row, column, innerCorner, middle } = SHAPE

it.each([
  ['... .#. ...', [island, island, island, island]],
  ['#.# .#. #.#', [island, island, island, island]],
  ['... ### ...', [row, row, row, row]],
  ['.#. .#. ...', [column, column, island, island]],
  ['.#. ### .#.', [innerCorner, innerCorner, innerCorner, innerCorner]],
  ['... .## .##', [island, row, column, middle]],
  ['##. ### ###', [middle, innerCorner, middle, middle]],
])('joins the middle of %s', (picture, shapes) => {
  const rows = picture.split(' ')
  const joins = (dx: number, dy: number): boolean => rows[1 + dy][1 + dx] === '#'
  const quarters = [-1, 1].flatMap((dy) => [-1, 1].map((dx) => quarterShape(joins, dx, dy)))
  expect(quarters).toEqual(shapes)
})
