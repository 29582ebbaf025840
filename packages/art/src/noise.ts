/** A well-mixed whole number that depends only on its arguments, for variety that stays put. */
export function noise(x: number, y: number, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return (mixed ^ (mixed >>> 16)) >>> 0
}

export function pick<T>(options: readonly T[], x: number, y: number, salt = 0): T {
  return options[noise(x, y, salt) % options.length]
}
