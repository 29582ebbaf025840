import type { AilmentName } from '@tallgrass/dex'
import { ask, runHook, tell } from '../hooks/dispatch.ts'
import type { AnyHook } from '../hooks/hook.ts'
import type { Cause } from '../hooks/hooks.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { Fighter } from '../state/fighter.ts'
import { AILMENT_KINDS } from '../state/fighter-state.ts'
import { refreshFighter } from '../state/refresh.ts'

function isImmuneByType(fighter: Fighter, ailment: AilmentName, source: Fighter): boolean {
  switch (ailment) {
    case 'burn':
      return fighter.hasType('Fire')
    case 'paralysis':
      return fighter.hasType('Electric')
    case 'freeze':
      return fighter.hasType('Ice')
    case 'sleep':
      return false
    default:
      if (source.hasTrait(Trait.corrodes)) return false
      return fighter.hasType('Poison') || fighter.hasType('Steel')
  }
}

export function writeAilment(fighter: Fighter, ailment: AilmentName | ''): void {
  fighter.stores.ailment.kind[fighter.entity] = AILMENT_KINDS.indexOf(ailment)
  fighter.ailmentTurns = 0
  fighter.ailment = ailment
}

/** It takes the place of another ailment, as Rest's sleep does. */
export function setAilment(
  fighter: Fighter,
  ailment: AilmentName,
  source: Fighter,
  cause: Cause,
): boolean {
  const { battle, who } = fighter
  const effect = battle.catalogue.ailments.find(ailment)
  battle.countWork()
  if (fighter.hp === 0 || fighter.ailment === ailment) return false
  if (isImmuneByType(fighter, ailment, source)) return false
  if (ask(At.blocksAilment, fighter, undefined, ailment, source, cause)) {
    if (cause.kind === 'move' && !cause.isAttack) battle.log?.addAnswer({ type: 'blocked', who })
    return false
  }
  writeAilment(fighter, ailment)
  refreshFighter(fighter)
  battle.log?.add({ type: 'ailed', who, ailment }, cause)
  if (effect.life.begin) runHook(effect, effect.life.begin as AnyHook, fighter)
  // In this order, a Lum Berry also cures the confusion that Poison Puppeteer adds.
  if (source !== fighter) tell(At.inflicted, source, undefined, ailment, fighter, cause)
  tell(At.ailed, fighter, undefined, ailment, source, cause)
  return true
}

export function cure(fighter: Fighter): boolean {
  const { ailment, battle } = fighter
  if (fighter.hp === 0 || ailment === '') return false
  writeAilment(fighter, '')
  if (fighter.isOut) refreshFighter(fighter)
  battle.log?.add({ type: 'cured', who: fighter.who, ailment })
  return true
}
