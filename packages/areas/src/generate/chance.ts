import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** Spreads the bits of a number, so that neighbouring seeds have nothing in common. */
function stir(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d)
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b)
  return bits ^ (bits >>> 16)
}

/** A stream of random choices that depends only on the whole numbers it was made from. */
export class Chance {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>

  constructor(...keys: readonly number[]) {
    const base = keys.reduce((sum, key) => stir(sum + stir(key) + 1), 0)
    const state = [1, 2, 3, 4].map((word) => stir(base + Math.imul(word, 0x9e3779b9)))
    this.generator = xoroshiro128plusFromState(state)
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max)
  }

  /** True once in so many times. */
  oneIn(times: number): boolean {
    return this.between(1, times) === 1
  }

  /** One of a list, each as likely as the others. */
  pick<T>(list: readonly T[]): T {
    return list[this.between(0, list.length - 1)]
  }

  /** A copy of a list in a random order. */
  shuffled<T>(list: readonly T[]): T[] {
    const result = [...list]
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last)
      const held = result[last]
      result[last] = result[other]
      result[other] = held
    }
    return result
  }
}
