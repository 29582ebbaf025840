import { nameKey } from '@tallgrass/dex'
import type { Plugin } from '@tallgrass/engine'
import type { Entry } from './catalogue.ts'
import { checkDefinition } from './check-definition.ts'
import type {
  AbilityDefinition,
  ConditionDefinition,
  HeldItemDefinition,
  MoveDefinition,
} from './definitions.ts'
import { type Details, Effect, type EffectKind } from './effect.ts'
import { StandardMove } from './move.ts'

/** A move, ability, item or condition. It is also the plug-in that installs it in a game. */
export interface Definition<Thing extends Entry = Entry> extends Plugin {
  readonly defines: Thing
}

export function idOfDefinition({ kind, name }: Entry): string {
  return `${kind}-${nameKey(name)}`
}

function definitionOf<Thing extends Entry>(defines: Thing): Definition<Thing> {
  return { id: idOfDefinition(defines), defines }
}

export function defineEffect(kind: EffectKind, definition: Details): Definition<Effect> {
  checkDefinition(kind, definition)
  return definitionOf(new Effect(kind, definition))
}

/**
 * Makes a move for the Standard rules.
 * @example
 * defineMove({ name: 'Ember Kiss', type: 'Fire', category: 'special', pp: 15, power: 60, drain: 0.5 })
 */
export function defineMove(definition: MoveDefinition): Definition<StandardMove> {
  checkDefinition('move', definition)
  return definitionOf(new StandardMove(definition))
}

/**
 * Makes an ability for the Standard rules.
 * @example
 * defineAbility({ name: 'Early Riser', start: (self) => self.changeStages({ spe: 1 }) })
 */
export function defineAbility(definition: AbilityDefinition): Definition<Effect> {
  return defineEffect('ability', definition)
}

/**
 * Makes a held item for the Standard rules.
 * @example
 * defineHeldItem({ name: 'Warm Scarf', blocksAilment: (_, ailment) => ailment === 'freeze' })
 */
export function defineHeldItem(definition: HeldItemDefinition): Definition<Effect> {
  return defineEffect('item', definition)
}

/**
 * Makes something that lasts a while on a Pokémon, a side or the field. Hooks start it by its name.
 * @example
 * defineCondition({ name: 'soaked', turns: 3, speed: () => 0.5 })
 */
export function defineCondition(definition: ConditionDefinition): Definition<Effect> {
  return defineEffect('condition', definition)
}

/**
 * Makes hooks for one battle, such as a boss's second phase. They run for every Pokémon in it.
 * @example
 * defineBattleHooks({ name: 'Storm', enter: (self) => self.battle.field.add('rain', self) })
 */
export function defineBattleHooks(
  definition: Omit<ConditionDefinition, 'on' | 'secret'>,
): Definition<Effect> {
  return defineCondition({ ...definition, on: 'field', secret: true })
}
