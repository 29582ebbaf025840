import { nameOf } from '@tallgrass/pokemon'
import type { StandardEvent } from '../events/events.ts'
import type { StandardBattle } from '../state/battle.ts'
import { wordEvent } from '../words/index.ts'
import { fighterAt, likenessOf } from './disclosed.ts'

/** What is said of an event, or `''`. A view has the turn, and the menu announces the result. */
export function commentOn(battle: StandardBattle, event: StandardEvent): string {
  if (event.type === 'turn' || event.type === 'over') return ''
  const { world, sides } = battle
  return wordEvent(event, {
    pokemon: (who) => nameOf(world, likenessOf(fighterAt(battle, who)).entity),
    trainer: (side) => nameOf(world, sides[side].entity),
  })
}
