// A recording as both clients play it. This entry imports no rules.
import {
  damagedReplay,
  type Frame,
  type GameEvent,
  printable,
  type Recording,
} from '@tallgrass/engine'
import * as v from 'valibot'
import type { BattleView, Outcome } from '../core/events.ts'
import { framesSchema } from './schema.ts'

export interface RecordedTurn {
  /** From 1. The leads come out in turn 0. */
  readonly number: number
  readonly events: readonly GameEvent[]
  /** How the battle stood afterwards. Absent if it had been cleared away. */
  readonly battle?: BattleView
}

export interface RecordedBattle {
  /** How it stood before anybody came out. */
  readonly start: BattleView
  readonly turns: readonly RecordedTurn[]
  /** For the near side. Absent if the recording stops before the end. */
  readonly outcome?: Outcome
}

function checkedFrames({ frames }: Recording): Frame[] {
  const { issues, output } = v.safeParse(framesSchema, frames, { abortEarly: true })
  if (!issues) return output as Frame[]
  const place = printable(`frames.${v.getDotPath(issues[0])}`)
  const fault = issues[0].type.startsWith('max_') ? 'is over its limit' : 'is not valid'
  throw damagedReplay('recording', `its events are not those of a battle, for ${place} ${fault}`)
}

function eventsOf({ label, events }: Frame): readonly GameEvent[] {
  return label === undefined ? events : [{ type: 'said', text: `> ${label}` }, ...events]
}

/** A turn takes several frames if somebody is replaced in it. The result belongs to the last turn. */
function turnsOf([opening, ...frames]: readonly Frame[]): RecordedTurn[] {
  const turns = [{ number: 0, frames: [opening] }]
  for (const [index, frame] of frames.entries()) {
    const before = (frames[index - 1] ?? opening).view.battle
    const last = turns[turns.length - 1]
    const number = (before?.turn ?? 0) + 1
    const isResult = !frame.view.battle && frame.label === undefined
    if (isResult || number <= last.number) last.frames.push(frame)
    else turns.push({ number, frames: [frame] })
  }
  return turns.map(({ number, frames }) => ({
    number,
    events: frames.flatMap(eventsOf),
    battle: frames.at(-1)?.view.battle,
  }))
}

/** Checks all that a client would draw, or throws a `SaveError` that names the field. */
export function battleIn(recording: Recording): RecordedBattle {
  const frames = checkedFrames(recording)
  const [first] = frames[0].events
  if (first?.type !== 'battleStarted')
    throw damagedReplay('recording', 'it does not begin with the start of a battle')
  const turns = turnsOf(frames)
  const last = turns.at(-1)?.events.at(-1)
  const outcome = last?.type === 'battleEnded' ? last.outcome : undefined
  return { start: first.battle, turns, outcome }
}

/** Such as `Red against Blue`. */
export function titleOf({ start }: RecordedBattle): string {
  return start.sides.map(({ name }) => name ?? 'a wild Pokémon').join(' against ')
}
