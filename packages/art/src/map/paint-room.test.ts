import { expect, it } from 'vitest'
import { wallPartAt } from './paint-room.ts'

/** The first letter of each cell's part, with wall all round the picture. */
function partsOf(picture: string): string {
  const rows = picture.split(' ')
  const around = (x: number, y: number): string => rows[y]?.[x] ?? 'X'
  return rows
    .map((row, y) => [...row].map((_, x) => wallPartAt(around, x, y)?.[0] ?? '.').join(''))
    .join(' ')
}

it.each([
  ['a room', 'XXXX XXXX X..X XXXX', 'tuut tllt t..t tttt'],
  ['a thin wall', '.... .XX. ....', '.... .ss. ....'],
  ['a thin wall that another meets', '..X.. ..X.. .XXX. .....', '..t.. ..t.. .sss. .....'],
  ['a block', '.... .XX. .XX. .XX. ....', '.... .tt. .uu. .ll. ....'],
  ['no face towards the fog', 'XX ?. ??', 'tl t. tt'],
])('shows %s', (_, picture, parts) => {
  expect(partsOf(picture)).toBe(parts)
})
