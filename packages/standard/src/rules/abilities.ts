import type { Effect } from '../define/effect.ts'
import { runHook } from '../hooks/dispatch.ts'
import type { AnyHook } from '../hooks/hook.ts'
import { Trait } from '../hooks/traits.ts'
import { SPENT_AT, SPENT_CELLS } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { refreshFighter } from '../state/refresh.ts'

export function startAbility(fighter: Fighter): void {
  const { ability } = fighter
  if (fighter.abilityEnded) {
    fighter.abilityEnded = false
    refreshFighter(fighter)
  }
  if (ability.details.start && fighter.abilityWorks)
    runHook(ability, ability.details.start, fighter)
}

/** Its traits stop counting at once, so that its `end` sees the field without them. */
export function endAbility(fighter: Fighter): void {
  const { ability } = fighter
  if (!ability.life.end || fighter.abilityEnded) return
  fighter.abilityEnded = true
  refreshFighter(fighter)
  runHook(ability, ability.life.end as AnyHook, fighter)
}

function writeAbility(fighter: Fighter, ability: Effect): void {
  fighter.abilityId = ability.id
  fighter.ability = ability
  fighter.abilityMemory = 0
  fighter.abilityEnded = false
  refreshFighter(fighter)
}

function report(fighter: Fighter): void {
  const { who, ability } = fighter
  fighter.battle.log?.add({ type: 'abilityChanged', who, ability: ability.name })
}

/** Changes its ability, whatever would prevent that. */
export function forceAbility(fighter: Fighter, ability: Effect, starts = true): void {
  endAbility(fighter)
  writeAbility(fighter, ability)
  if (starts) startAbility(fighter)
}

export function setAbility(fighter: Fighter, ability: Effect): boolean {
  fighter.battle.countWork()
  if (fighter.hp === 0 || ability.permanent || fighter.ability.permanent) return false
  if (fighter.hasTrait(Trait.shieldsAbility)) return false
  endAbility(fighter)
  writeAbility(fighter, ability)
  report(fighter)
  startAbility(fighter)
  return true
}

export function swapAbilities(user: Fighter, target: Fighter): boolean {
  const both = [user, target]
  const isKept = (one: Fighter): boolean =>
    one.fainted || one.ability.is('notBySkillSwap') || one.hasTrait(Trait.shieldsAbility)
  if (both.some(isKept)) return false
  const [given, taken] = both.map(({ ability }) => ability)
  both.forEach(endAbility)
  writeAbility(user, taken)
  writeAbility(target, given)
  both.forEach(report)
  startAbility(target)
  startAbility(user)
  return true
}

export function spendOnce(fighter: Fighter): boolean {
  const { cause } = fighter.battle
  const id = cause.kind === 'move' ? cause.facts.id : cause.id
  const spent = fighter.row.subarray(SPENT_AT, SPENT_AT + SPENT_CELLS)
  if (spent.includes(id)) return false
  spent.copyWithin(1, 0)
  spent[0] = id
  return true
}
