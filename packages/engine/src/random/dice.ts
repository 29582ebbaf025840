import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { World } from '../ecs/world.ts'
import { hashText, scramble } from './hash.ts'

/** The stream that rules draw from, and the only one that tests script. */
const RULES_STREAM = 'rules'

/** One seeded stream of random numbers. */
export class Dice {
  /** While set, rolls come from here instead; see `scriptRolls`. */
  script: ((min: number, max: number) => number | undefined) | undefined = undefined
  declare private generator: ReturnType<typeof xoroshiro128plusFromState>

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state)
  }

  /** Neighbouring seeds and names give unrelated streams. */
  static stateFor(seed: number, name: string): number[] {
    const base = scramble(seed) ^ hashText(name)
    return [1, 2, 3, 4].map((word) => scramble(base + Math.imul(word, 0x9e3779b9)))
  }

  get state(): readonly number[] {
    return this.generator.getState()
  }

  set state(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state)
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return this.script?.(min, max) ?? this.draw(min, max)
  }

  /** Rolls 1 to `outOf`, and succeeds on `times` or less. */
  chance(times: number, outOf: number): boolean {
    return this.between(1, outOf) <= times
  }

  pick<T>(list: readonly T[]): T {
    if (list.length === 0) throw new Error('There is nothing to pick from: the list is empty.')
    return list[this.between(0, list.length - 1)]
  }

  /** What `uniformInt` would give. It takes a remainder in floats, which is slow in a battle. */
  private draw(min: number, max: number): number {
    const size = max - min + 1
    if (!(size > 0 && size < 2 ** 31)) return uniformInt(this.generator, min, max)
    const drawn = (this.generator.next() ^ (2 ** 31)) >>> 0
    const offset = (drawn % (size >>> 0)) >>> 0
    // The last, incomplete run of `size` numbers would favour low rolls.
    return (drawn - offset) >>> 0 <= -size >>> 0 ? min + offset : this.draw(min, max)
  }
}

/** A named stream of rolls. One never shifts another, so give cosmetic rolls their own. */
export function diceOf(world: World, stream: string = RULES_STREAM): Dice {
  let dice = world.streams.get(stream)
  if (!dice) {
    dice = new Dice(Dice.stateFor(world.origin.seed, stream))
    world.streams.set(stream, dice)
  }
  return dice
}

/** A whole number from `min` to `max`, both included. */
export function roll(world: World, min: number, max: number): number {
  if (!Number.isInteger(min) || !Number.isInteger(max) || min > max) {
    throw new Error(`roll needs whole numbers, the lower first, but got ${min} and ${max}.`)
  }
  return diceOf(world).between(min, max)
}

/** True `times` in `outOf`: `chance(world, 1, 4)`. */
export function chance(world: World, times: number, outOf: number): boolean {
  return roll(world, 1, outOf) <= times
}

/** One of a list, at even odds. */
export function pick<T>(world: World, list: readonly T[]): T {
  return diceOf(world).pick(list)
}
