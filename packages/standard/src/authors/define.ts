// The functions that make the built-in effects, with the further checks that an author's get.
import { DexError } from '@tallgrass/dex'
import { NameIndex, suggestion } from '@tallgrass/dex/standard'
import { checkDefinition } from '../define/check-definition.ts'
import type { Definition } from '../define/define.ts'
import * as plain from '../define/define.ts'
import type {
  AbilityDefinition,
  ConditionDefinition,
  HeldItemDefinition,
  MoveDefinition,
} from '../define/definitions.ts'
import type { Effect } from '../define/effect.ts'
import type { StandardMove } from '../define/move.ts'
import { ORDER, OTHERS } from '../hooks/order.ts'
import { guarded } from './guard.ts'

interface Named {
  readonly name: string
  readonly like?: string
}

function likeFault(like: string | undefined): string | undefined {
  const ranked = Object.values(ORDER)
    .flat(2)
    .filter((name) => name !== OTHERS)
  if (like === undefined || ranked.includes(like)) return undefined
  const nearest = new NameIndex(ranked.map((name) => ({ name }))).nearest(like)
  return `"like" names nothing that has a place of its own in the order. ${suggestion(nearest)}`
}

function checked<Given extends Named>(kind: string, definition: Given): Given {
  checkDefinition(kind, definition)
  const fault = likeFault(definition.like)
  if (fault) throw new DexError(`In the ${kind} "${definition.name}", ${fault}`)
  return guarded(kind, definition)
}

function powerFault({
  category,
  power,
  basePower,
  fixedDamage,
}: MoveDefinition): string | undefined {
  const hasPower = Boolean(power || basePower || fixedDamage)
  if (category === 'status') return hasPower ? 'a status move can have no "power".' : undefined
  return hasPower
    ? undefined
    : '"power" is missing. An attack needs it, "basePower" or "fixedDamage".'
}

/** Nobody expects a move to get past Protect for want of a flag. */
function flagsOf({ target = 'foe', flags = [] }: MoveDefinition): MoveDefinition['flags'] {
  const isAtFoe = target === 'foe' || target === 'all foes'
  return isAtFoe && !flags.includes('breaksProtection') ? [...flags, 'blockable'] : flags
}

/**
 * Makes a move for the Standard rules. A fault throws, and names the field.
 * Protect stops one that is aimed at a foe, unless its `flags` include `breaksProtection`.
 * @example
 * defineMove({ name: 'Ember Kiss', type: 'Fire', category: 'special', pp: 15, power: 60, drain: 0.5 })
 */
export function defineMove(definition: MoveDefinition): Definition<StandardMove> {
  const move = checked('move', definition)
  const fault = powerFault(move)
  if (fault) throw new DexError(`In the move "${move.name}", ${fault}`)
  return plain.defineMove({ ...move, flags: flagsOf(move) })
}

/**
 * Makes an ability for the Standard rules.
 * @example
 * defineAbility({ name: 'Early Riser', start: (self) => self.changeStages({ spe: 1 }) })
 */
export function defineAbility(definition: AbilityDefinition): Definition<Effect> {
  return plain.defineAbility(checked('ability', definition))
}

/**
 * Makes a held item for the Standard rules.
 * @example
 * defineHeldItem({ name: 'Warm Scarf', blocksAilment: (_, ailment) => ailment === 'freeze' })
 */
export function defineHeldItem(definition: HeldItemDefinition): Definition<Effect> {
  return plain.defineHeldItem(checked('item', definition))
}

/**
 * Makes something that lasts a while on a Pokémon, a side or the field. Hooks start it by its name.
 * @example
 * defineCondition({ name: 'soaked', turns: 3, speed: () => 0.5 })
 */
export function defineCondition(definition: ConditionDefinition): Definition<Effect> {
  return plain.defineCondition(checked('condition', definition))
}

/**
 * Makes hooks for one battle, such as a boss's second phase. They run for every Pokémon in it.
 * @example
 * defineBattleHooks({ name: 'Storm', enter: (self) => self.battle.field.add('rain', self) })
 */
export function defineBattleHooks(
  definition: Omit<ConditionDefinition, 'on' | 'secret'>,
): Definition<Effect> {
  const sound = checked('condition', definition)
  const fixed = ['on', 'secret'].find((key) => key in sound)
  if (fixed)
    throw new DexError(
      `In the battle hooks "${sound.name}", "${fixed}" is nothing that they can have.`,
    )
  return plain.defineBattleHooks(sound)
}
