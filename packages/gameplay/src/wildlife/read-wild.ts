import { MAX_LEVEL, quote } from '@tallgrass/dex'
import type { TimeOfDay } from '@tallgrass/overworld'
import { entriesOf } from '../creatures/read-team.ts'

/** One entry of a wild table in text. */
export interface WildEntry {
  /** A species or a form. */
  readonly species: string
  readonly levels: readonly [low: number, high: number]
  /** How common it is beside the others of its place; 1 unless given. */
  readonly weight: number
  /** When it is about. */
  readonly times: readonly TimeOfDay[]
  /** `grass` for all wild terrain, `water`, `rod`, one rod's id, or the id of a terrain. */
  readonly places: readonly string[]
}

export const TIMES: readonly TimeOfDay[] = ['morning', 'day', 'evening', 'night']
const DAYLIGHT = TIMES.slice(0, -1)
const LEVELS = /^(\d+)(?:-(\d+))?$/
const WEIGHT = /^x(\d+)$/
const MOST_WEIGHT = 1000

/** `day` alone is all the daylight, since a game begins in the morning. */
function timesIn(words: readonly string[]): readonly TimeOfDay[] {
  const times = TIMES.filter((time) => words.includes(time))
  return times.length === 0 ? TIMES : times.join() === 'day' ? DAYLIGHT : times
}

export function readWildEntry(entry: string): WildEntry {
  const fault = (what: string): Error => new Error(`${quote(entry)} ${what}.`)
  const words = entry
    .replace(/(\d) ?[-–] ?(\d)/, '$1-$2')
    .replace(/ (?:l|lvl?\.?|level) ?(?=\d)/i, ' ')
    .split(' ')
  const at = words.findIndex((word) => LEVELS.test(word))
  if (at < 1) throw fault('needs a species and then its levels, as in "Pidgey 3-5"')
  const [low, high = low] = words[at].split('-').map(Number)
  if (low < 1 || low > high || high > MAX_LEVEL) {
    throw fault(`needs levels from 1 to ${MAX_LEVEL}, the lower one first`)
  }
  const rest = words.slice(at + 1).map((word) => word.toLowerCase())
  const [weight = 1, another] = rest
    .filter((word) => WEIGHT.test(word))
    .map((word) => Number(word.slice(1)))
  if (weight < 1 || weight > MOST_WEIGHT || another !== undefined) {
    throw fault(`may have one weight, from x1 to x${MOST_WEIGHT}`)
  }
  const places = rest
    .filter((word) => !WEIGHT.test(word) && !TIMES.some((time) => time === word))
    .map((word) => (word === 'surf' ? 'water' : word))
  return {
    species: words.slice(0, at).join(' '),
    levels: [low, high],
    weight,
    times: timesIn(rest),
    places: places.length > 0 ? places : ['grass'],
  }
}

/**
 * Reads a wild table, whose entries are parted by commas, semicolons or new lines. It throws for
 * one that it cannot read, and checks no name: `wildProblems` does.
 * @example readWild('Pidgey 3-5 x4, Hoothoot 4 night, Magikarp 5-10 rod')
 */
export function readWild(text: string): WildEntry[] {
  return entriesOf(text).map(readWildEntry)
}
