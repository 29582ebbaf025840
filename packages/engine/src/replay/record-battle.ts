import type { World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import { type View, viewOf } from '../game/view.ts'
import { defineService, type Service } from '../plugin/service.ts'
import { GrowingText } from '../save/growing-text.ts'
import type { Frame } from './recording.ts'

/** What the engine must be told of battles to record them. */
export interface Recordable {
  readonly begins: GameEvent['type']
  readonly ends: GameEvent['type']
  isUnderWay(world: World): boolean
  /** The part of a view that showing a battle needs. */
  trim(view: View): View
}

export const RecordedBattles: Service<Recordable> = defineService('battles to record')

/** In characters. A battle can go on for ever, and its save must not grow with it. */
export const LONGEST_RECORDING = 1_000_000

/** Whether the next command belongs to a battle that has begun. */
export function isInBattle(world: World): boolean {
  return RecordedBattles.isIn(world) && RecordedBattles.of(world).isUnderWay(world)
}

/** A line of a recording, and whether a new battle begins with it. */
export interface Take {
  readonly line: string
  readonly isFirst: boolean
}

/** What a command adds to the recording. `label` is its choice, if that was made in a battle. */
export function takeOf(
  world: World,
  events: readonly GameEvent[],
  label?: string,
): Take | undefined {
  if (!RecordedBattles.isIn(world) || events.length === 0) return undefined
  const { begins, ends, trim } = RecordedBattles.of(world)
  const start = events.findLastIndex(({ type }) => type === begins)
  const isFirst = start >= 0
  if (!isFirst && label === undefined) return undefined
  const rest = events.slice(Math.max(0, start))
  const end = rest.findIndex(({ type }) => type === ends)
  const frame: Frame = {
    label: isFirst ? undefined : label,
    events: end < 0 ? rest : rest.slice(0, end + 1),
    view: trim(viewOf(world)),
  }
  return { line: `${JSON.stringify(frame)}\n`, isFirst }
}

/** Adds a take to the last battle's recording, or begins the next one's with it. */
export function keepTake(recording: GrowingText, take: Take | undefined): GrowingText {
  if (take?.isFirst) return new GrowingText(take.line)
  // An empty one has missed the start of the battle: its campaign did not record then.
  const { length } = recording.text
  if (take && length > 0 && length < LONGEST_RECORDING) recording.append(take.line)
  return recording
}
