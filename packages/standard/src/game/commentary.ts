import { nameOf } from '@tallgrass/pokemon'
import type { StandardEvent } from '../events/events.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { BattleSide } from '../state/side.ts'
import { wordEvent } from '../words/index.ts'
import { fighterAt, likenessOf } from './disclosed.ts'

export function isWild({ battle, entity, index }: BattleSide): boolean {
  return index === 1 && nameOf(battle.world, entity) === ''
}

/** What is said of an event, or `''`. A view has the turn, and the menu announces the result. */
export function commentOn(battle: StandardBattle, event: StandardEvent): string {
  if (event.type === 'turn' || event.type === 'over') return ''
  const { world, sides } = battle
  if (event.type === 'sentOut' && isWild(sides[event.who.side])) {
    return `A wild ${nameOf(world, fighterAt(battle, event.who).entity)} appears!`
  }
  return wordEvent(event, {
    pokemon: (who) => nameOf(world, likenessOf(fighterAt(battle, who)).entity),
    // The words take a side with no name for a wild one.
    trainer: (side) => nameOf(world, sides[side].entity) || (side === 0 ? 'the trainer' : ''),
  })
}
