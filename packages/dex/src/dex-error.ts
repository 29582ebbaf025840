/** A request that cannot be met, such as an unknown name. Its message says what to do. */
export class DexError extends Error {
  override readonly name = 'DexError'
}

/** The highest level that a Pokémon can reach. */
export const MAX_LEVEL = 100

/** Returns the level if it is one. */
export function checkLevel(level: number): number {
  if (Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL) return level
  throw new DexError(`There is no level ${level}. Give a whole number from 1 to ${MAX_LEVEL}.`)
}
