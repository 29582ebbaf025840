import {
  definePlugin,
  defineSystem,
  emit,
  ensure,
  flagOf,
  type Plugin,
  setFlag,
  type World,
} from '@tallgrass/engine'
import { stepsTaken } from '../area/visits.ts'
import { hasStepped } from '../systems/move-trainer.ts'

/** The times of day, in order. */
export const TIMES = ['morning', 'day', 'evening', 'night'] as const

/** A quarter of a day. */
export type TimeOfDay = (typeof TIMES)[number]

/** Time follows the trainer's steps, never a real clock, so a game is the same whenever it is played. */
export const STEPS_A_DAY = 1200
const STEPS_A_TIME = STEPS_A_DAY / TIMES.length

declare module '@tallgrass/engine' {
  interface EventKinds {
    timeChanged: { time: TimeOfDay }
    dayBegan: { day: number }
  }

  interface View {
    /** In a game with the `clock` plug-in. */
    readonly clock?: { readonly day: number; readonly time: TimeOfDay }
  }
}

/** The steps that `setTime` has skipped. */
const SKIPPED = 'clock:skipped'

function ticksOf(world: World): number {
  return stepsTaken(world) + Number(flagOf(world, SKIPPED) ?? 0)
}

/** Which day of the journey it is, from 1. */
export function dayOf(world: World): number {
  return Math.floor(ticksOf(world) / STEPS_A_DAY) + 1
}

function clockTime(world: World): TimeOfDay {
  return TIMES[Math.floor(ticksOf(world) / STEPS_A_TIME) % TIMES.length]
}

/** Other maps than a campaign's may use the word for something else. */
function fixedTime(world: World): TimeOfDay | undefined {
  const { designed, time } = world.grid?.area.properties ?? {}
  return TIMES.find((one) => designed && one === time)
}

function announceTime(world: World): void {
  if (!fixedTime(world)) emit(world, { type: 'timeChanged', time: clockTime(world) })
}

/** The time of day. A game begins in the morning, and a map's `time` holds for as long as one is on it. */
export function timeOfDay(world: World): TimeOfDay {
  return fixedTime(world) ?? clockTime(world)
}

/** Moves the clock on to when it is next this time, unless it is already. */
export function setTime(world: World, time: TimeOfDay): void {
  ensure(TIMES.includes(time), `"${time}" is not one of ${TIMES.join(', ')}.`)
  if (clockTime(world) === time) return
  const [day, now] = [dayOf(world), ticksOf(world)]
  const ahead =
    (TIMES.indexOf(time) * STEPS_A_TIME - (now % STEPS_A_DAY) + STEPS_A_DAY) % STEPS_A_DAY
  setFlag(world, SKIPPED, now + ahead - stepsTaken(world))
  if (dayOf(world) > day) emit(world, { type: 'dayBegan', day: dayOf(world) })
  announceTime(world)
}

const tickClock = defineSystem({
  name: 'tickClock',
  phase: 'movement',
  after: ['moveTrainer'],
  when: (world) => hasStepped(world) && ticksOf(world) % STEPS_A_TIME === 0,
  run(world) {
    if (clockTime(world) === 'morning') emit(world, { type: 'dayBegan', day: dayOf(world) })
    announceTime(world)
  },
})

/** Tells systems and clients as time passes: list it under `uses` to hear `dayBegan` and `timeChanged`. */
export const clock: Plugin = definePlugin({
  id: 'core:clock',
  systems: [tickClock],
  view: (world) => ({ clock: { day: dayOf(world), time: timeOfDay(world) } }),
})
