import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import { expect, it } from 'vitest'
import { Dice } from './dice.ts'

it.each([1, 2, 3, 100, 2 ** 30, 2 ** 30 + 1, 2 ** 31 - 1, 2 ** 31, 2 ** 40])(
  "rolls what pure-rand's uniformInt does over a range of %i",
  (size) => {
    const dice = new Dice(Dice.stateFor(size, 'test'))
    const reference = xoroshiro128plusFromState(dice.state)
    const rolls = Array.from({ length: 500 }, () => dice.between(-5, size - 6))
    expect(rolls).toEqual(rolls.map(() => uniformInt(reference, -5, size - 6)))
  },
)
