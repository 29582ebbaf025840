import type { GameEvent } from '@tallgrass/engine'

/** A `sentOut` and its line. */
const ENTRANCE = 2

/** The Standard rules bring the near side out first. On a journey, one sees the foe and then answers it. */
export function withFoeFirst(events: readonly GameEvent[]): readonly GameEvent[] {
  const first = events.findIndex(({ type }) => type === 'battleStarted') + 1
  const [own, ownLine, foe, foeLine] = events.slice(first)
  const isOwnFirst = first > 0 && own?.type === 'sentOut' && own.side === 0
  if (!isOwnFirst || ownLine?.type !== 'said' || foe?.type !== 'sentOut') return events
  if (foeLine?.type !== 'said') return events
  return events.toSpliced(first, ENTRANCE * 2, foe, foeLine, own, ownLine)
}
