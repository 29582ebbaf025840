export const LOWEST_ROLL = 85
export const HIGHEST_ROLL = 100

export function baseDamage(level: number, power: number, attack: number, defence: number): number {
  const levelFactor = Math.floor((2 * level) / 5) + 2
  return Math.floor(Math.floor((levelFactor * power * attack) / defence) / 50) + 2
}

/** Floors to at least 1. The nudge is for products such as 100 x 0.29, just short in floats. */
export function scaled(damage: number, scale: number): number {
  return Math.max(1, Math.floor(damage * scale + 1e-9))
}

/** The games' modifiers, in their order and floored after each. `force` is the type multiplier. */
export function finalDamage(
  base: number,
  critical: boolean,
  roll: number,
  stab: boolean,
  force: number,
  burned: boolean,
  scale: number,
): number {
  if (force === 0) return 0
  let damage = critical ? Math.floor(base * 1.5) : base
  damage = Math.floor((damage * roll) / 100)
  if (stab) damage = Math.floor(damage * 1.5)
  damage = Math.floor(damage * force)
  if (burned) damage = Math.floor(damage / 2)
  return scaled(damage, scale)
}
