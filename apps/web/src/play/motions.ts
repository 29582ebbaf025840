import type { GameEvent } from '@tallgrass/engine'
import { isAt } from './area-edits.ts'

export type Move = Extract<GameEvent, { type: 'moved' }>

const MOTIONS = new Set<GameEvent['type']>([
  'moved',
  'turned',
  'revealed',
  'met',
  'restyled',
  'tileChanged',
  // It shows nothing, and must not break a step in two.
  'timeChanged',
  'dayBegan',
])

/** Events that are shown together, so that everyone on the map steps at once. */
export function isMotion(event: GameEvent): boolean {
  return MOTIONS.has(event.type)
}

/** Whether nothing came of a step but that things moved, or noticed the trainer. */
export function isUneventful(events: readonly GameEvent[]): boolean {
  return events.every(
    (event) => event.type === 'emoted' || (isMotion(event) && event.type !== 'met'),
  )
}

/**
 * The events at the head of the list that are shown at once. The player's own step takes in all that
 * moves with it. In a scene, walks go together, and whatever else follows waits for them to end.
 */
export function nextMotions(events: readonly GameEvent[], isStep: boolean): GameEvent[] {
  const together: GameEvent[] = []
  let isWalking = false
  for (const event of events) {
    const waits = !isStep && isWalking && event.type !== 'moved' && event.type !== 'revealed'
    if (waits || !isMotion(event)) break
    together.push(event)
    if (event.type === 'met') break
    isWalking ||= event.type === 'moved'
  }
  return together
}

/** After a slide the follower is put behind the trainer in one move. It is shown going the same way. */
export function alongTrail(move: Move, trail: readonly Move[]): Move[] {
  if (move.how !== 'warp' || trail.length < 2 || !isAt(move.to, trail[trail.length - 1].from))
    return [move]
  return trail.map(({ from: to, facing }, index) => {
    const from = trail[index - 1]?.from ?? move.from
    return { ...move, from, to, facing, how: 'walk' }
  })
}
