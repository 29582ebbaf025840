import type { TypeName } from '@tallgrass/dex/standard'
import { ask, revise } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
import { addedType, packTypes, refreshFighter, storedTypes } from '../state/refresh.ts'
import { chartOf, doublingsOf, IMMUNE, indexOfType, matchUpOf } from './chart.ts'

const FIXED_TYPE_SPECIES = ['Arceus', 'Silvally']
const SUN_AND_RAIN = ['sun', 'rain', 'harsh sun', 'heavy rain']

export function weatherFor(fighter: Fighter): string {
  const { weather } = fighter.battle
  const isSheltered = fighter.hasTrait(Trait.ignoresSunAndRain) && SUN_AND_RAIN.includes(weather)
  return isSheltered ? '' : weather
}

export function isGrounded(fighter: Fighter, despiteType: boolean): boolean {
  if (fighter.hasTrait(Trait.grounded)) return true
  return (despiteType || !fighter.hasType('Flying')) && !fighter.hasTrait(Trait.floats)
}

export function isImmuneTo(target: Fighter, type: TypeName, user?: Fighter): boolean {
  if (type === 'Ground' && isGrounded(target, false)) return false
  let byType = type === 'Ground'
  for (let at = 0; at < target.types.length; at++) byType ||= chartOf(type, target.types[at]) === 0
  if (!byType) return false
  const isPierced =
    ask(At.losesImmunity, target, undefined, type) ||
    (user && ask(At.piercesImmunity, user, undefined, type, target))
  return !isPierced || (type === 'Ground' && !isGrounded(target, true))
}

export function isImmune(move: MoveUse): boolean {
  if (move.ignoresImmunity) return false
  if (move.type !== 'Ground' && matchUpOf(move) !== IMMUNE) return false
  return isImmuneTo(move.target, move.type, move.user)
}

function typeByType(move: MoveUse): number {
  const { target, type } = move
  let total = 0
  for (const defence of target.types) {
    const usual = doublingsOf(type, defence)
    const own = move.facts.rules.effectiveness?.(move, usual, defence)
    total += revise(At.effectiveness, typeof own === 'number' ? own : usual, target, move, defence)
  }
  return total
}

/** In doublings, from the chart, the move and the target's effects. */
export function effectivenessOf(move: MoveUse): number {
  const { target } = move
  let total = matchUpOf(move)
  if (move.type === 'Stellar' && target.terastallized) total = 1
  else if (total === IMMUNE || move.facts.rules.effectiveness || target.hears(At.effectiveness)) {
    total = typeByType(move)
  }
  return revise(At.overallEffectiveness, total, target, move)
}

/** Whether a sandstorm, hail or powder can touch it. */
export function isSafeFrom(fighter: Fighter, danger: 'sandstorm' | 'hail' | 'powder'): boolean {
  const byType =
    danger === 'sandstorm'
      ? fighter.hasType('Rock') || fighter.hasType('Ground') || fighter.hasType('Steel')
      : fighter.hasType(danger === 'hail' ? 'Ice' : 'Grass')
  return byType || Boolean(ask(At.immuneTo, fighter, undefined, danger))
}

/** Writes its types, whatever would prevent that. */
function forceTypes(fighter: Fighter, types: readonly TypeName[], added?: TypeName): void {
  for (const type of types) indexOfType(type)
  fighter.packedTypes = packTypes(types, added)
  refreshFighter(fighter)
}

export function setTypes(fighter: Fighter, types: readonly TypeName[], added?: TypeName): boolean {
  if (fighter.terastallized || types.includes('Stellar')) return false
  if (FIXED_TYPE_SPECIES.includes(fighter.form.species)) return false
  forceTypes(fighter, types, added)
  fighter.battle.log?.add({ type: 'typesChanged', who: fighter.who, types: fighter.types })
  return true
}

/** Gives it a third type, in place of any that it was given before. */
export function addType(fighter: Fighter, type: TypeName): boolean {
  if (fighter.terastallized || fighter.hasType(type)) return false
  forceTypes(fighter, storedTypes(fighter), type)
  fighter.battle.log?.add({ type: 'typesChanged', who: fighter.who, types: fighter.types })
  return true
}

/** Its types as they count now, less any that was added. */
export function mainTypes(fighter: Fighter): readonly TypeName[] {
  const hasAdded = addedType(fighter) !== undefined && fighter.types === fighter.naturalTypes
  return hasAdded ? fighter.types.slice(0, -1) : fighter.types
}
