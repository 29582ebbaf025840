export const LOWEST_ROLL = 85
export const HIGHEST_ROLL = 100

// `| 0` floors here, and keeps the arithmetic in whole numbers, which is quicker than `Math.floor`.

export function baseDamage(level: number, power: number, attack: number, defence: number): number {
  const levelFactor = (((2 * level) / 5) | 0) + 2
  return (((levelFactor * power * attack) / (defence * 50)) | 0) + 2
}

/** Floors to at least 1. The nudge is for products such as 100 x 0.29, just short in floats. */
export function scaled(damage: number, scale: number): number {
  return Math.max(1, (damage * scale + 1e-9) | 0)
}

/** The games' modifiers, in their order and floored after each. `effectiveness` is the type multiplier. */
export function finalDamage(
  base: number,
  critical: boolean,
  roll: number,
  stab: boolean,
  effectiveness: number,
  burned: boolean,
  scale: number,
): number {
  if (effectiveness === 0) return 0
  let damage = critical ? base + (base >> 1) : base
  damage = ((damage * roll) / 100) | 0
  if (stab) damage += damage >> 1
  damage = (damage * effectiveness) | 0
  if (burned) damage >>= 1
  return scaled(damage, scale)
}
