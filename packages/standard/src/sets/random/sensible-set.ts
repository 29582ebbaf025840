import type { Form, TypeName } from '@tallgrass/dex/standard'
import { learnableBy } from '@tallgrass/dex/standard/learnsets'
import type { Dice } from '@tallgrass/engine'
import { MOST_MOVES, type StandardSet } from '../set.ts'
import { doublesAttack, pickAbility } from './abilities.ts'
import { type Attack, attacksOf } from './attack-worth.ts'
import { pickItem } from './items.ts'
import { fairLevel } from './level.ts'
import { pickAttacks } from './pick-attacks.ts'
import { ATTACK_STAT, type Category, type Plan, type Role } from './plan.ts'
import { boostsOf, HEALS, pickStatusMoves, STALLS } from './status-moves.ts'
import { trainingFor } from './training.ts'

const STURDY_TYPES: readonly TypeName[] = ['Steel', 'Water', 'Fairy', 'Ghost', 'Poison']

/** The stat that it attacks with, as its ability leaves it. */
function attackOf({ form, category, ability }: Omit<Plan, 'role'>): number {
  const isDoubled = category === 'physical' && doublesAttack(ability)
  return form.baseStats[ATTACK_STAT[category]] * (isDoubled ? 2.5 : 1)
}

function roleOf(plan: Omit<Plan, 'role'>, dice: Dice): Role {
  const { hp, def, spd, spe } = plan.form.baseStats
  const heals = plan.learnable.some((name) => HEALS.includes(name))
  const staying = (hp + def + spd) / 3 + (heals ? 15 : 0)
  const striking = (2 * attackOf(plan) + spe) / 3
  if (staying > striking + dice.between(10, 30)) return 'wall'
  return boostsOf(plan).length > 0 && dice.chance(1, 2) ? 'sweeper' : 'attacker'
}

/** It takes the category in which it hits harder; where they are close, either. */
function planFor(form: Form, dice: Dice): Plan {
  const learnable = learnableBy(form)
  const [physical, special] = (['physical', 'special'] as Category[]).map((category) => {
    const plan = { form, learnable, category, ability: pickAbility(form, category, dice) }
    const best = Math.max(0, ...attacksOf(plan).map(({ worth }) => worth))
    return { plan, force: attackOf(plan) * Math.sqrt(best) * dice.between(95, 105) }
  })
  const { plan } = physical.force >= special.force ? physical : special
  return { ...plan, role: roleOf(plan, dice) }
}

function attackCount({ role, ability }: Plan, dice: Dice): number {
  if (role === 'wall') return 2
  if (role === 'sweeper') return 3
  return ability === 'Gorilla Tactics' || dice.chance(2, 3) ? 4 : 3
}

/** A wall takes a type that resists much, and any other that of one of its two best attacks. */
function pickTeraType({ form, role }: Plan, attacks: readonly Attack[], dice: Dice): TypeName {
  if (form.teraType) return form.teraType
  if (role !== 'wall' && attacks.length > 0) return dice.pick(attacks.slice(0, 2)).type
  return dice.pick(STURDY_TYPES.filter((type) => !form.types.includes(type)))
}

/**
 * A set that a player might give this form, from the moves and abilities that it has in the games, at a
 * level that evens out its strength. It takes no hazard that is among the `teamMoves`.
 */
export function sensibleSet(
  form: Form,
  dice: Dice,
  teamMoves: readonly string[] = [],
): StandardSet {
  const plan = planFor(form, dice)
  const attacks = pickAttacks(plan, MOST_MOVES, dice)
  const attackNames = attacks.map(({ name }) => name)
  const wanted = [
    ...attackNames.slice(0, attackCount(plan, dice)),
    ...pickStatusMoves(plan, teamMoves, dice),
    ...attackNames,
    ...attacksOf(plan)
      .sort((a, b) => b.worth - a.worth)
      .map(({ name }) => name),
    ...STALLS.filter((name) => plan.learnable.includes(name)),
    // For the likes of Magikarp, which have little else.
    ...plan.learnable,
  ]
  const moves = [...new Set(wanted)].slice(0, MOST_MOVES)
  return {
    species: form.name,
    level: fairLevel(plan),
    gender: form.gender ?? dice.pick(['M', 'F'] as const),
    ability: plan.ability,
    item: pickItem(plan, moves, dice),
    ...trainingFor(plan),
    teraType: pickTeraType(plan, attacks, dice),
    moves,
  }
}
