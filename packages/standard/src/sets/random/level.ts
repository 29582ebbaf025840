import { MAX_LEVEL } from '@tallgrass/dex'
import { FORMS, type Form } from '@tallgrass/dex/standard'
import { doublesAttack } from './abilities.ts'
import { ATTACK_STAT, type Plan } from './plan.ts'

const LOWEST_LEVEL = 60
/** A set of this strength gets this level. */
const USUAL_STRENGTH = 315
const USUAL_LEVEL = 82
/** Points of strength to a level, above the usual strength and below it. */
const STEP_ABOVE = 8
const STEP_BELOW = 6

/** The form that an ability has it do most of its fighting in. */
const FIGHTING_FORMS: Readonly<Record<string, string | undefined>> = {
  Schooling: 'Wishiwashi-School',
  'Tera Shift': 'Terapagos-Terastal',
}
/** The share of its strength that an ability leaves it. */
const HANDICAPS: Readonly<Record<string, number | undefined>> = {
  Truant: 0.68,
  'Slow Start': 0.72,
  Defeatist: 0.9,
}

function fightingForm({ form, ability }: Plan): Form {
  const name = FIGHTING_FORMS[ability]
  return (name && FORMS.find((other) => other.name === name)) || form
}

function strengthOf(plan: Plan): number {
  const { category, ability } = plan
  const { baseStats } = fightingForm(plan)
  const { hp, def, spd, spe } = baseStats
  const attack = baseStats[ATTACK_STAT[category]] * (doublesAttack(ability) ? 2 : 1)
  return (hp + attack + (def + spd) / 2 + spe / 2) * (HANDICAPS[ability] ?? 1)
}

/** The level at which this set is about a match for any other. */
export function fairLevel(plan: Plan): number {
  const excess = strengthOf(plan) - USUAL_STRENGTH
  const level = USUAL_LEVEL - excess / (excess > 0 ? STEP_ABOVE : STEP_BELOW)
  return Math.max(LOWEST_LEVEL, Math.min(MAX_LEVEL, Math.round(level)))
}
