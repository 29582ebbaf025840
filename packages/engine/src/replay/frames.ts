import type { World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import type { View } from '../game/view.ts'

/** A stretch of a recorded battle: one step under the Standard rules, and else one command. */
export interface Frame {
  /** The choice that was made, under rules that keep no secrets. */
  readonly label?: string
  readonly events: readonly GameEvent[]
  /** How the battle stood afterwards. */
  readonly view: Partial<View>
}

/** Kept beside the events, since a new event or field would break every replay. */
const viewsAfter = new WeakMap<GameEvent, Partial<View>>()

/** Ends a frame with the latest event. A battle whose rules call this is recorded in any campaign. */
export function endFrame(world: World, view: Partial<View>): void {
  const last = world.events?.at(-1)
  if (last) viewsAfter.set(last, view)
}

export function endsFrame(event: GameEvent): boolean {
  return viewsAfter.has(event)
}

/** Cuts events wherever `endFrame` was called. Any that are left over lead to `view`. */
export function framesOf(
  events: readonly GameEvent[],
  view: Partial<View>,
  label?: string,
): Frame[] {
  const frames: Frame[] = []
  let start = 0
  for (const [index, event] of events.entries()) {
    const after = viewsAfter.get(event)
    if (!after) continue
    frames.push({ events: events.slice(start, index + 1), view: after })
    start = index + 1
  }
  if (start === events.length) return frames
  return [...frames, { label: start > 0 ? undefined : label, events: events.slice(start), view }]
}
