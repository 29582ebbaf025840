import type { World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import { type View, viewOf } from '../game/view.ts'
import { defineService, type Service } from '../plugin/service.ts'
import { setupOf } from '../plugin/setup.ts'
import { GrowingText } from '../save/growing-text.ts'
import { endsFrame, framesOf } from './frames.ts'

/** What the engine must be told of battles to record them. */
export interface Recordable {
  readonly begins: GameEvent['type']
  readonly ends: GameEvent['type']
  isUnderWay(world: World): boolean
  /** The part of a view that showing a battle needs. */
  trim(view: View): Partial<View>
}

export const RecordedBattles: Service<Recordable> = defineService('battles to record')

/** In characters. A battle can go on for ever, and its save must not grow with it. */
export const LONGEST_RECORDING = 5_000_000

/** Whether the next command belongs to a battle that has begun. */
export function isInBattle(world: World): boolean {
  return RecordedBattles.isIn(world) && RecordedBattles.of(world).isUnderWay(world)
}

/** Whole lines of a recording, and whether a new battle begins with them. */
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
  // The last battle's recording is dropped, or this one's commands would be added to it.
  if (isFirst && !recordsEveryBattle(world) && !rest.some(endsFrame)) return { line: '', isFirst }
  const end = rest.findIndex(({ type }) => type === ends)
  const fought = end < 0 ? rest : rest.slice(0, end + 1)
  const frames = framesOf(fought, trim(viewOf(world)), isFirst ? undefined : label)
  return { line: frames.map((frame) => `${JSON.stringify(frame)}\n`).join(''), isFirst }
}

function recordsEveryBattle(world: World): boolean {
  return setupOf(world).campaign.replays === 'battles'
}

/** The recording that a game goes on with after these events, if it keeps one. */
export function recordingFor(
  world: World,
  events: readonly GameEvent[],
  kept?: GrowingText,
): GrowingText | undefined {
  if (kept) return kept
  return recordsEveryBattle(world) || events.some(endsFrame) ? new GrowingText() : undefined
}

/** Adds a take to the last battle's recording, or begins the next one's with it. */
export function keepTake(recording: GrowingText, take: Take | undefined): GrowingText {
  if (take?.isFirst) return new GrowingText(take.line)
  // An empty one has missed the start of the battle: its campaign did not record then.
  const { length } = recording.text
  if (take && length > 0 && length < LONGEST_RECORDING) recording.append(take.line)
  return recording
}
