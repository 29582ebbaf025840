import type { Fighter, StandardMove } from '@tallgrass/standard'

function stageFactor(stage: number): number {
  return stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage)
}

function isScreened({ side }: Fighter, screen: string): boolean {
  return side.conditions.length > 0 && (side.has(screen) || side.has('Aurora Veil'))
}

/**
 * About what stages, a burn and screens multiply an attack by. Damage that was measured in one
 * position is carried over to another by the ratio of these.
 */
export function strengthOf(user: Fighter, target: Fighter, move: StandardMove): number {
  if (move.rules.fixedDamage) return 1
  const isPhysical = move.category === 'physical'
  const attack = user.stage(move.attackStat ?? (isPhysical ? 'atk' : 'spa'))
  const defence = target.stage(move.defenceStat ?? (isPhysical ? 'def' : 'spd'))
  let factor = 1
  if (attack !== 0 && target.ability.name !== 'Unaware') factor *= stageFactor(attack)
  if (defence !== 0 && user.ability.name !== 'Unaware') factor /= stageFactor(defence)
  if (isPhysical && user.ailment === 'burn') factor *= user.ability.name === 'Guts' ? 1.5 : 0.5
  return isScreened(target, isPhysical ? 'Reflect' : 'Light Screen') ? factor / 2 : factor
}

/** The same for Speed. */
export function hasteOf(fighter: Fighter): number {
  return stageFactor(fighter.stage('spe')) * (fighter.ailment === 'paralysis' ? 0.5 : 1)
}
