import { BATTLE_STATS, type Form } from '@tallgrass/dex/standard'
import { findForm, formId } from '../define/catalogue.ts'
import { tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { statFor } from '../sets/set.ts'
import { STAGES_AT, STATS_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { addedType, packTypes, refreshFighter, storedTypes } from '../state/refresh.ts'
import { forceAbility } from './abilities.ts'
import { borrowMove } from './movesets.ts'

const STATS_WITH_HP = ['hp', ...BATTLE_STATS] as const
const STAGE_COUNT = 7
/** These have forms of their own for Terastallization, which no other Pokémon can take. */
const TERA_FORMED = ['Ogerpon', 'Terapagos']
const MASK_TYPES = ['Grass', 'Fire', 'Water', 'Rock']
const CRITICAL_CONDITIONS = ['Focus Energy', 'Laser Focus']

/** How far a change of form goes. */
export interface FormChange {
  /** It stays when the Pokémon leaves the field, and brings the form's HP and ability. */
  readonly lasting?: boolean
  readonly keepsAbility?: boolean
  readonly revertsOnFaint?: boolean
}

function statIn(fighter: Fighter, form: Form, index: number): number {
  const { ivs, evs } = fighter.stores.individual
  const at = fighter.entity * STATS_WITH_HP.length + index
  return statFor(form, STATS_WITH_HP[index], fighter.level, ivs[at], evs[at], fighter.nature)
}

/** Gives it a form's types, weight and stats. The caller refreshes. */
export function takeForm(fighter: Fighter, form: Form, id: number): void {
  const { row, entity, stores } = fighter
  const isOwn = id === stores.individual.form[entity]
  fighter.formId = id
  fighter.knownFormId = id
  fighter.form = form
  fighter.packedTypes = 0
  fighter.bodyWeight = form.weight
  for (let stat = 0; stat < BATTLE_STATS.length; stat++) {
    row[STATS_AT + stat] = isOwn
      ? stores.stats.value[entity * BATTLE_STATS.length + stat]
      : statIn(fighter, form, stat + 1)
  }
  fighter.pace = fighter.stat('spe')
}

/** It keeps the HP that it lacked. */
export function fitMaxHp(fighter: Fighter, form: Form): void {
  const max = statIn(fighter, form, 0)
  if (fighter.hp > 0) fighter.hp = Math.max(1, max - (fighter.maxHp - fighter.hp))
  fighter.stores.hp.max[fighter.entity] = max
}

export function changeForm(fighter: Fighter, name: string, change: FormChange = {}): void {
  const { battle } = fighter
  const form = findForm(name)
  battle.countWork()
  takeForm(fighter, form, formId(form))
  if (change.lasting) {
    fighter.baseFormId = fighter.formId
    fighter.revertsOnFaint ||= change.revertsOnFaint ?? false
    fitMaxHp(fighter, form)
  }
  refreshFighter(fighter)
  if (fighter.isOut) battle.log?.add({ type: 'formChanged', who: fighter.who, form: form.name })
  if (!change.lasting || change.keepsAbility) return
  const ability = battle.catalogue.abilities.find(form.abilities[0])
  fighter.baseAbilityId = ability.id
  if (fighter.hp > 0) forceAbility(fighter, ability)
}

export function unmask(fighter: Fighter): void {
  if (fighter.disguiseSeat === 0) return
  fighter.disguiseSeat = 0
  fighter.battle.log?.add({ type: 'unmasked', who: fighter.who })
}

/** Takes on another's stages, and what raises its chance of a critical hit. */
export function copyStages(fighter: Fighter, model: Fighter): void {
  fighter.row.set(model.row.subarray(STAGES_AT, STAGES_AT + STAGE_COUNT), STAGES_AT)
  for (const name of CRITICAL_CONDITIONS) {
    fighter.remove(name)
    if (model.has(name)) fighter.add(name)
  }
}

function canTransform(fighter: Fighter, model: Fighter): boolean {
  const both = [fighter, model]
  if (model.fainted || model.has('Substitute')) return false
  if (both.some((one) => one.transformed || one.disguise)) return false
  if (fighter.terastallized && fighter.teraType === 'Stellar') return false
  return !(TERA_FORMED.includes(model.form.species) && both.some((one) => one.terastallized))
}

export function transform(fighter: Fighter, model: Fighter): boolean {
  if (!canTransform(fighter, model)) return false
  takeForm(fighter, model.form, model.formId)
  for (const stat of BATTLE_STATS) fighter.setStat(stat, model.stat(stat))
  const added = addedType(model)
  const seen = added ? model.naturalTypes.slice(0, -1) : model.naturalTypes
  fighter.packedTypes = packTypes(model.has('Roost') ? storedTypes(model) : seen, added)
  fighter.bodyWeight = model.bodyWeight
  fighter.timesHit = model.timesHit
  fighter.transformed = true
  fighter.borrowedCount = model.moveCount
  for (const [slot, move] of model.moves.entries()) borrowMove(fighter, slot, move)
  refreshFighter(fighter)
  copyStages(fighter, model)
  fighter.battle.log?.add({ type: 'transformed', who: fighter.who, into: model.who })
  forceAbility(fighter, model.ability, model.ability !== fighter.ability)
  return true
}

export function canTerastallize(fighter: Fighter): boolean {
  if (fighter.side.hasTerastallized) return false
  if (fighter.revertsOnFaint && fighter.form.name.endsWith('-Primal')) return false
  return !(fighter.transformed && TERA_FORMED.includes(fighter.form.species))
}

function takeTeraForm(fighter: Fighter): void {
  const { name, species, outOfBattle } = fighter.form
  const change = { lasting: true, revertsOnFaint: true }
  const keepsAbility = fighter.ability.permanent
  if (species === 'Ogerpon') {
    const masked = outOfBattle ?? name
    const form = masked === 'Ogerpon' ? 'Ogerpon-Teal-Tera' : `${masked}-Tera`
    changeForm(fighter, form, { ...change, keepsAbility })
  } else if (name === 'Terapagos-Terastal') {
    changeForm(fighter, 'Terapagos-Stellar', { ...change, keepsAbility })
  } else if (species === 'Morpeko' && !fighter.transformed) {
    fighter.revertsOnFaint ||= fighter.baseFormId !== fighter.formId
    fighter.baseFormId = fighter.formId
  }
}

export function terastallize(fighter: Fighter): void {
  const { battle, teraType, disguise } = fighter
  const looksMasked = (disguise ?? fighter).form.species === 'Ogerpon'
  if (fighter.form.species === 'Ogerpon' && looksMasked && !MASK_TYPES.includes(teraType)) return
  if (disguise && TERA_FORMED.includes(disguise.form.species)) unmask(fighter)
  fighter.terastallized = true
  fighter.side.hasTerastallized = true
  if (addedType(fighter)) fighter.packedTypes = packTypes(storedTypes(fighter))
  refreshFighter(fighter)
  battle.log?.add({ type: 'terastallized', who: fighter.who, teraType })
  takeTeraForm(fighter)
  tell(At.terastallize, fighter)
}
