import type { Game } from '@tallgrass/engine'
import { enter, FIELDS, type Field } from './fields.ts'
import { inTurns, liveMegabytes, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'

const ROUNDS = 7
const SMALL = 64
const LARGE = 200
const LINEAR = (LARGE / SMALL) ** 2
const MOST_MEGABYTES = 150

function millisecondsToLoad(field: Field, size: number): number {
  liveMegabytes()
  return secondsFor(() => enter(field, size)) * 1e3
}

/** Games that have been weighed. One that was let go could be freed while the next is weighed. */
const weighed: Game[] = []

/** What a game holds on to, with the source of its area. */
function megabytesHeld(field: Field, size: number): number {
  const before = liveMegabytes()
  weighed.push(enter(field, size))
  return liveMegabytes() - before
}

function growth(what: string, unit: string, field: Field, measure: typeof megabytesHeld): Row {
  const [large, small] = inTurns(ROUNDS, [() => measure(field, LARGE), () => measure(field, SMALL)])
  return {
    measure: `${what} to load a ${LARGE} x ${LARGE} ${field.name}`,
    ours: `${figure(large)} ${unit}`,
    beside: `${SMALL} x ${SMALL}: ${figure(small)} ${unit}`,
    ratio: `${figure(large / small)}x`,
    target: `at most ${figure(LINEAR)}x`,
    met: large > small && small > 0 && large / small <= LINEAR,
  }
}

function largest(field: Field): Row {
  const held = megabytesHeld(field, 512)
  return {
    measure: `Memory to load a 512 x 512 ${field.name}`,
    ours: `${figure(held)} MB`,
    beside: '',
    ratio: '',
    target: `under ${MOST_MEGABYTES} MB`,
    met: held < MOST_MEGABYTES,
  }
}

export function rows(): Row[] {
  return [
    ...FIELDS.map((field) => growth('Time', 'ms', field, millisecondsToLoad)),
    ...FIELDS.flatMap((field) => [growth('Memory', 'MB', field, megabytesHeld), largest(field)]),
  ]
}
