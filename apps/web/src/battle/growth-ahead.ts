import type { GameEvent } from '@tallgrass/engine'
import type { Rest } from '../play/map-director.ts'
import type { Status } from '../play/status.ts'

const STEPS = new Set<GameEvent['type']>(['fainted', 'caught', 'levelled'])
const MORE_TO_COME = new Set<GameEvent['type']>(['fainted', 'caught', 'sentOut', 'attacked'])

/**
 * Experience is paid as a battle ends, and has no event. So the bars fill once the last Pokémon is
 * down: to the brim for one that is about to gain a level, and after that to where they will stand.
 */
export function withGrowthAhead(status: Status, event: GameEvent, { events, after }: Rest): Status {
  if (!STEPS.has(event.type)) return status
  const end = events.findIndex(({ type }) => type === 'battleEnded')
  const left = events.slice(0, end)
  if (end < 0 || left.some(({ type }) => MORE_TO_COME.has(type))) return status
  const party = status.trainer.party.map((member) => {
    const rises = left.some(
      (later) => later.type === 'levelled' && later.pokemon.key === member.key,
    )
    const grown = after.trainer.party.find(({ key }) => key === member.key)
    return member.growth === undefined ? member : { ...member, growth: rises ? 1 : grown?.growth }
  })
  return { ...status, trainer: { ...status.trainer, party } }
}
