// What a status move is worth, beside an attack that takes that share of the foe's remaining HP.
import type { AilmentName, Fighter, Stages, StandardMove } from '@tallgrass/standard'
import type { MoveEffect } from '../knowledge/effects.ts'

/** How the two Pokémon that are out stand against each other. */
export interface Standing {
  readonly user: Fighter
  readonly foe: Fighter
  /** The HP that the foe's best attack takes from the user in a turn. */
  readonly threat: number
  readonly isFaster: boolean
}

const HAZARD_LAYERS: Readonly<Record<string, number | undefined>> = {
  'Stealth Rock': 1,
  'Sticky Web': 1,
  Spikes: 3,
  'Toxic Spikes': 1,
}
const SCREENS = ['Reflect', 'Light Screen', 'Aurora Veil']
const STATS = ['atk', 'def', 'spa', 'spd', 'spe'] as const
const ENOUGH_STAGES = 2

function hitsPhysically(fighter: Fighter): boolean {
  return fighter.stat('atk') > fighter.stat('spa')
}

/** Hits from the foe that the user can take and still stand. */
function hitsToSpare({ user, threat }: Standing): number {
  return Math.ceil(user.hp / Math.max(1, threat)) - 1
}

function ailmentWorth(ailment: AilmentName, { foe, isFaster }: Standing): number {
  if (foe.ailment !== '' || foe.has('Substitute') || foe.has('Yawn')) return 0
  const health = foe.hp / foe.maxHp
  if (ailment === 'sleep') return 0.8 * health
  if (ailment === 'burn') return (hitsPhysically(foe) ? 0.6 : 0.3) * health
  if (ailment === 'paralysis') return (isFaster ? 0.25 : 0.5) * health
  return (ailment === 'toxic' ? 0.45 : 0.3) * health
}

function healWorth(move: StandardMove, { user, threat, isFaster }: Standing): number {
  const isRest = move.name === 'Rest'
  const left = isFaster ? user.hp : user.hp - threat
  if (user.hp === user.maxHp || left <= 0 || left > user.maxHp * (isRest ? 0.35 : 0.5)) return 0
  if (move.name === 'Wish' && user.side.has('Wish')) return 0
  // A foe that takes it all back at once makes it a waste of a turn.
  return threat < user.maxHp * (isRest ? 0.3 : 0.45) ? 0.9 : 0
}

function hasUseFor(stat: (typeof STATS)[number], { user, foe, isFaster }: Standing): boolean {
  if (user.stage(stat) >= ENOUGH_STAGES) return false
  if (stat === 'spe') return !isFaster
  if (stat === 'def' || stat === 'spd') return hitsPhysically(foe) === (stat === 'def')
  const category = stat === 'atk' ? 'physical' : 'special'
  for (let slot = 0; slot < user.moveCount; slot++) {
    if (user.moveAt(slot).category === category) return foe.ability.name !== 'Unaware'
  }
  return false
}

function boostWorth(stages: Stages, standing: Standing): number {
  if (hitsToSpare(standing) < 2 || standing.user.ability.name === 'Contrary') return 0
  let worth = 0
  for (const stat of STATS) {
    const gain = stages[stat] ?? 0
    if (gain <= 0 || !hasUseFor(stat, standing)) continue
    worth += stat === 'atk' || stat === 'spa' ? 0.3 + 0.2 * gain : 0.2
  }
  return Math.min(0.9, worth)
}

function sideWorth(condition: string, standing: Standing): number {
  const { user, foe } = standing
  const layers = HAZARD_LAYERS[condition]
  if (layers !== undefined) {
    const laid = foe.side.has(condition) ? foe.side.stateOf(condition).extra + 1 : 0
    const each = condition === 'Stealth Rock' ? 0.11 : 0.08 / (1 + laid)
    return laid < layers ? each * (foe.side.able - 1) : 0
  }
  if (user.side.has(condition)) return 0
  if (condition === 'Tailwind') return standing.isFaster ? 0 : 0.25
  const misses = condition === (hitsPhysically(foe) ? 'Light Screen' : 'Reflect')
  return SCREENS.includes(condition) && !misses ? 0.4 : 0
}

function isWastingAway(fighter: Fighter): boolean {
  const { ailment } = fighter
  const isSick = ailment === 'toxic' || ailment === 'poison' || ailment === 'burn'
  return isSick || fighter.has('Leech Seed') || fighter.has('Yawn')
}

function stagesOf(fighter: Fighter): number {
  return STATS.reduce((total, stat) => total + fighter.stage(stat), 0)
}

export function isGuard({ category, priority, target, rules }: StandardMove): boolean {
  return category === 'status' && priority >= 4 && target === 'self' && rules.fails !== undefined
}

export function isHeal({ category, flags, sacrifice, target, name }: StandardMove): boolean {
  if (category !== 'status' || !flags.healing || sacrifice) return false
  return name === 'Strength Sap' || (target !== 'foe' && name !== 'Revival Blessing')
}

export function isBoost({ category, target, impact }: StandardMove): boolean {
  return category === 'status' && target === 'self' && impact?.stages !== undefined
}

function trickWorth(move: StandardMove, standing: Standing): number {
  const { user, foe, threat } = standing
  switch (move.name) {
    case 'Revival Blessing':
      return user.side.able < user.side.team.length ? 1 : 0
    case 'Yawn':
      return ailmentWorth('sleep', standing) / 2
    case 'Sleep Talk':
      return user.ailment === 'sleep' ? 2 : 0
    case 'Leech Seed':
      return foe.has('Leech Seed') || foe.has('Substitute') ? 0 : (0.4 * foe.hp) / foe.maxHp
    case 'Substitute':
      return !user.has('Substitute') && threat * 4 < user.maxHp && user.hp * 2 > user.maxHp
        ? 0.4
        : 0
    case 'Belly Drum':
      return user.hp - threat > user.maxHp * 0.55 ? boostWorth({ atk: 6 }, standing) : 0
    case 'Tidy Up':
      return boostWorth({ atk: 1, spe: 1 }, standing)
    case 'Take Heart':
      return boostWorth({ spa: 1, spd: 1 }, standing)
    case 'Pain Split':
      return Math.max(0, (foe.hp - user.hp) / foe.hp) * 0.8
    case 'Haze':
      return Math.max(0, stagesOf(foe) - stagesOf(user)) * 0.2
    case 'Transform':
      return user.transformed ? 0 : 0.3
    default:
      return 0
  }
}

export function statusWorth({ move, chance }: MoveEffect, standing: Standing): number {
  const { user, foe } = standing
  const { impact, sideCondition } = move
  if (chance === 0) return 0
  if (isHeal(move)) return healWorth(move, standing)
  if (isGuard(move)) return isWastingAway(foe) && !user.has('stalling') ? 0.4 : 0
  if (impact?.ailment) return chance * ailmentWorth(impact.ailment, standing)
  if (impact?.stages && isBoost(move)) return boostWorth(impact.stages, standing)
  if (sideCondition) return sideWorth(sideCondition, standing)
  if (move.switches === 'target') return foe.side.canSwitch ? Math.max(0, stagesOf(foe)) * 0.2 : 0
  return chance * trickWorth(move, standing)
}
