import { despawn } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { giveMoney, joinParty, nameOf, partyOf } from '@tallgrass/pokemon'
import { type BattleOptions, startBattle } from '../battle/start-battle.ts'
import type { Team } from '../creatures/exact-pokemon.ts'
import { spawnChecked } from '../creatures/spawn-checked.ts'
import { playJingle } from '../journey/journey.ts'

type Opponent = Pick<EncounterContext, 'world' | 'trainer' | 'self' | 'answer' | 'say'>

/** Prize money for each level of the loser's strongest Pokémon. */
export const PURSE = { trainer: 15, rival: 25, leader: 50 } as const

/** The flag that is set during a battle which does no lasting harm. */
export const SPARRING = 'battle:sparring'

/** Starts a battle against this site, with a team made for the occasion, and the same each time. */
export function startTrainerBattle(
  { world, self }: Opponent,
  team: Team,
  options?: BattleOptions,
): void {
  // An update may have called its last battle off.
  for (const pokemon of partyOf(world, self)) despawn(world, pokemon)
  for (const member of team) joinParty(world, self, spawnChecked(world, member, 'fixed'))
  startBattle(world, { ...options, trainer: self })
}

/** Puts the team away and, if the player won, has the loser concede and pay. Returns whether so. */
export function settleTrainerBattle(
  context: Opponent,
  team: Team,
  defeat: string,
  purse: number,
  prize = purse * Math.max(0, ...team.map(({ level }) => level)),
): boolean {
  const { world, trainer, self, answer, say } = context
  for (const pokemon of partyOf(world, self)) despawn(world, pokemon)
  if (answer !== 'won') return false
  playJingle(world, 'victory')
  if (defeat) say(defeat, nameOf(world, self))
  if (prize === 0) return true
  giveMoney(world, trainer, prize)
  say(`You win $${prize}!`)
  return true
}
