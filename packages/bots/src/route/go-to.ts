import type { Direction } from '@tallgrass/areas'
import type { Choice } from '@tallgrass/engine'
import { areaOf, distance, positionOf } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { type Step, stepChoice } from '../explore/walk.ts'
import { WayFinder } from './find-way.ts'
import type { Doing, Player } from './player.ts'
import { settle } from './settle.ts'

/** A walk that has been planned afresh so many times is getting nowhere. */
const MOST_PLANS = 150

export interface Destination {
  /** Whether a step ends the walk. */
  isGoal(step: Step): boolean
  /** Whether there is no need to walk any further. Without it, the goal is a site to meet. */
  isReached?(): boolean
  readonly longest?: number
  /** It keeps to this map, and jumps no ledge. */
  readonly isLocal?: boolean
  /** Runs as the goal's site is met, ahead of the usual answers. */
  onMeeting?(step: Step): Iterable<Choice, void, void>
  /** Runs after each step, and may throw to end the walk. */
  watch?(): Doing
}

/** Returns whether the step could be taken. */
export function* takeStep(player: Player, direction: Direction): Doing<boolean> {
  const choice = stepChoice(player.prompt, direction)
  if (choice.disabled) return false
  yield choice
  yield* settle(player)
  return true
}

function holdsStill({ world }: Player, { from, direction, thing }: Step): boolean {
  if (areaOf(world).id !== from.chart.area.id) return false
  if (distance(from, positionOf(world, trainerOf(world))) > 0) return false
  from.chart.readThings(world)
  return from.chart.move(from, direction)?.thing?.key === thing?.key
}

/** Walks there, whatever happens on the way. Returns whether it found a way. */
export function* goTo(player: Player, destination: Destination): Doing<boolean> {
  const { isGoal, isReached, longest, isLocal, onMeeting, watch } = destination
  const finder = new WayFinder(player.world)
  const wipeOuts = player.wipeOuts
  for (let plans = 0; plans < MOST_PLANS && player.wipeOuts === wipeOuts; plans++) {
    if (isReached?.()) return true
    const steps = finder.find(isGoal, longest, isLocal)
    if (!steps) return false
    for (const step of steps) {
      if (step.from.chart !== steps[0].from.chart || !holdsStill(player, step)) break
      if (player.wipeOuts > wipeOuts) break
      player.met.clear()
      const choice = stepChoice(player.prompt, step.direction)
      if (choice.disabled) break
      yield choice
      const isMet = !isReached && isGoal(step) && player.met.has(step.thing?.key ?? 0)
      if (isMet && onMeeting) yield* onMeeting(step)
      yield* settle(player)
      if (watch) yield* watch()
      if (isMet || isReached?.()) return true
    }
  }
  return false
}
