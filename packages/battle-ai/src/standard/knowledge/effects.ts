import {
  beginMove,
  chanceToHit,
  type Fighter,
  hitDamage,
  type MoveUse,
  reachesTarget,
  type StandardMove,
  usualHits,
} from '@tallgrass/standard'

const MIDDLE_ROLL = 8

/** What one move does to one target. */
export interface MoveEffect {
  readonly move: StandardMove
  /** In HP, of all its hits, if it hits. */
  readonly damage: number
  /** The chance that it hits and does what it is for: 0 if the target is immune. */
  readonly chance: number
  readonly priority: number
  /** It spends a turn charging. */
  readonly charges: boolean
}

export function noEffect(move: StandardMove): MoveEffect {
  return { move, damage: 0, chance: 0, priority: 0, charges: false }
}

/** Whether the ailment, condition or fall in a stat that a status move brings would take hold. */
function takesHold({ user, target, impact, name }: MoveUse): boolean {
  if (target === user || !impact) return true
  if (name === 'Yawn') return !target.has(name) && target.inflict('sleep', user)
  if (impact.ailment) return target.inflict(impact.ailment, user)
  if (impact.condition) return target.add(impact.condition, user)
  return !impact.stages || target.changeStages(impact.stages, user)
}

/** Tries a move on the foe that is out, which is taken to attack too. It changes their battle. */
export function tryMove(user: Fighter, facts: StandardMove): MoveEffect {
  const move = beginMove(user, facts)
  const charges = Boolean(facts.rules.delays?.(move))
  const fails = (charges && !facts.flags.charges) || facts.rules.fails?.(move)
  if (fails || !reachesTarget(move)) return noEffect(facts)
  const chance = chanceToHit(move)
  if (!move.isAttack && !takesHold(move)) return noEffect(facts)
  const damage = move.isAttack ? hitDamage(move, MIDDLE_ROLL) * usualHits(move) : 0
  return { move: facts, damage, chance, priority: move.priority, charges }
}
