import type { Recording } from '@tallgrass/engine'
import { Failure } from '../failures.ts'
import { eventLines } from './events.ts'
import { fighterLines } from './status.ts'

/** A recorded battle as `play` showed it, without the menus. */
export function recordingLines({ frames }: Recording, file: string): string[] {
  try {
    return frames.flatMap(({ label, events, view }) => [
      ...(label === undefined ? [] : [`> ${label}`]),
      ...eventLines(events),
      '',
      ...fighterLines(view, ''),
    ])
  } catch {
    throw new Failure(`${file}: This recording is damaged: its events are not those of a battle.`)
  }
}

/** How the battle ended for the player, if the recording gets that far. */
export function outcomeOf({ frames }: Recording): string | undefined {
  const last = frames.at(-1)?.events.at(-1)
  return last?.type === 'battleEnded' ? last.outcome : undefined
}
