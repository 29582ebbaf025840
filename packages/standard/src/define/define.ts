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
  /** It came from `defineBattleHooks`, and so is in force from the start of a battle. */
  readonly isBattleHooks?: boolean
}

export function idOfDefinition({ kind, name }: { kind: string; name: string }): string {
  return `${kind}-${nameKey(name)}`
}

function definitionOf<Thing extends Entry>(defines: Thing): Definition<Thing> {
  return { id: idOfDefinition(defines), defines }
}

export function defineEffect(kind: EffectKind, definition: Details): Definition<Effect> {
  checkDefinition(kind, definition)
  return definitionOf(new Effect(kind, definition))
}

export function defineMove(definition: MoveDefinition): Definition<StandardMove> {
  checkDefinition('move', definition)
  return definitionOf(new StandardMove(definition))
}

export function defineAbility(definition: AbilityDefinition): Definition<Effect> {
  return defineEffect('ability', definition)
}

export function defineHeldItem(definition: HeldItemDefinition): Definition<Effect> {
  return defineEffect('item', definition)
}

export function defineCondition(definition: ConditionDefinition): Definition<Effect> {
  return defineEffect('condition', definition)
}

export function defineBattleHooks(
  definition: Omit<ConditionDefinition, 'on' | 'secret'>,
): Definition<Effect> {
  return { ...defineCondition({ ...definition, on: 'field', secret: true }), isBattleHooks: true }
}
