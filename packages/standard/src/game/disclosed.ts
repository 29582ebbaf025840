// What a battle has shown of each Pokémon's ability and item.
import { defineComponent, store } from '@tallgrass/engine'
import type { Effect } from '../define/effect.ts'
import type { StandardEvent, Who } from '../events/events.ts'
import { Trait } from '../hooks/traits.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'

/** On each Pokémon of a battle: the ids of the ability and the item last seen on it, or 0. */
export const Disclosed = defineComponent('Disclosed', { ability: 'i32', item: 'i32' })

type Carried = keyof typeof Disclosed.schema

export function fighterAt({ sides }: StandardBattle, { side, member }: Who): Fighter {
  return sides[side].team[member]
}

/** Whom it is taken for. */
export function likenessOf(fighter: Fighter): Fighter {
  return fighter.disguise ?? fighter
}

/** What it is known to have. Under a disguise, that includes what is known of the other. */
export function disclosedOf(fighter: Fighter, kind: Carried): Effect | undefined {
  const likeness = likenessOf(fighter)
  const id = store(fighter.battle.world, Disclosed)[kind][likeness.entity]
  return [likeness[kind], fighter[kind]].find((effect) => effect?.id === id)
}

function disclose(fighter: Fighter, kind: Carried, name: unknown): void {
  const effect = fighter[kind]
  if (!effect || effect.name !== name) return
  store(fighter.battle.world, Disclosed)[kind][likenessOf(fighter).entity] = effect.id
}

export function noteDisclosed(battle: StandardBattle, event: StandardEvent): void {
  const { because } = event
  if (because?.holder && (because.kind === 'ability' || because.kind === 'item')) {
    disclose(fighterAt(battle, because.holder), because.kind, because.name)
  }
  if (!('who' in event) || !event.who) return
  const fighter = fighterAt(battle, event.who)
  if (event.type === 'itemGained') disclose(fighter, 'item', event.item)
  if (event.type === 'abilityChanged') disclose(fighter, 'ability', event.ability)
  if (event.type === 'unmasked') disclose(fighter, 'ability', 'Illusion')
  // Frisk names what a foe holds.
  if (event.type === 'acted') for (const foe of fighter.foes) disclose(foe, 'item', event.detail)
}

/** The rules give an immunity no cause, though players are told when Levitate or the like is it. */
export function withSeenCause(battle: StandardBattle, event: StandardEvent): StandardEvent {
  if (event.type !== 'immune' || battle.move?.type !== 'Ground') return event
  const target = fighterAt(battle, event.who)
  const { ability, abilityWorks, isGrounded } = target
  if (isGrounded || target.hasType('Flying') || !abilityWorks) return event
  if ((ability.traits & Trait.floats) === 0) return event
  return { ...event, because: { kind: 'ability', name: ability.name, holder: event.who } }
}
