import { adviceFor, type Cell, type Direction, quoted } from '@tallgrass/areas'
import { parseCondition, readRoute as readSteps } from '@tallgrass/gameplay/story'

/** One line of a leg. `map` is the last map that the route has named. */
export type Instruction = { readonly line: number; readonly text: string; readonly map: string } & (
  | { readonly verb: 'go'; readonly cell?: Cell }
  | { readonly verb: 'clear' }
  | { readonly verb: 'meet'; readonly site: string | Cell }
  | { readonly verb: 'walk'; readonly steps: readonly Direction[] }
  | { readonly verb: 'use'; readonly item: string }
)

/** What to do until a condition holds. */
export interface Leg {
  readonly line: number
  readonly goal: string
  readonly instructions: Instruction[]
  /** Labels of choices, to take whenever they are offered. */
  readonly answers: string[]
  /** How often it may be played through before its goal must hold. */
  tries: number
}

/** A site that heals the party, and is no hospital. */
export interface Healer {
  readonly line: number
  readonly map: string
  readonly site: string
}

export interface Route {
  readonly file: string
  readonly legs: readonly Leg[]
  readonly healers: readonly Healer[]
}

/** A route that cannot be read, or that does not fit the game. */
export class RouteError extends Error {
  constructor(file: string, line: number, text: string) {
    super(`${file}:${line}: ${text}`)
  }
}

const VERBS = ['until', 'go', 'clear', 'meet', 'walk', 'use', 'answer', 'tries', 'healer']

function cellIn(text: string): Cell | undefined {
  const [, x, y] = /^(\d+), ?(\d+)$/.exec(text) ?? []
  return x ? { x: Number(x), y: Number(y) } : undefined
}

function countIn(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new Error('give a number below 1000, as in "tries 20".')
  return Number(text)
}

function instructionOf(verb: string, rest: string, line: number, lastMap: string): Instruction {
  const cell = cellIn(rest)
  const map = verb === 'clear' || (verb === 'go' && !cell) ? rest : lastMap
  if (!map) throw new Error('no map has been named yet. Begin with "go" and a map.')
  const base = { line, text: `${verb} ${rest}`, map }
  if (verb === 'go') return { ...base, verb, cell }
  if (verb === 'clear') return { ...base, verb }
  if (verb === 'meet') return { ...base, verb, site: cell ?? rest }
  if (verb === 'use') return { ...base, verb, item: rest }
  const steps = readSteps(rest)
  if (!steps) throw new Error('write steps as in "walk north 3, east".')
  return { ...base, verb: 'walk', steps }
}

/** Reads a route's text. It checks no name, since that takes a game. */
export function readRoute(text: string, file: string): Route {
  const legs: Leg[] = []
  const healers: Healer[] = []
  let map = ''

  function readLine(content: string, line: number): void {
    const [verb, ...words] = content.split(/\s+/)
    const [rest, leg] = [words.join(' '), legs.at(-1)]
    if (!VERBS.includes(verb))
      throw new Error(`${quoted(verb)} is unknown. ${adviceFor(verb, VERBS)}`)
    if (!rest) throw new Error(`something must follow "${verb}".`)
    if (verb === 'healer') healers.push({ line, map: words[0], site: words.slice(1).join(' ') })
    else if (verb === 'until') {
      parseCondition(rest)
      legs.push({ line, goal: rest, instructions: [], answers: [], tries: 1 })
    } else if (!leg) throw new Error('a route begins with "until" and a condition.')
    else if (verb === 'answer') leg.answers.push(rest)
    else if (verb === 'tries') leg.tries = countIn(rest)
    else {
      const instruction = instructionOf(verb, rest, line, map)
      map = instruction.map
      leg.instructions.push(instruction)
    }
  }

  for (const [index, raw] of text.split('\n').entries()) {
    const content = raw.trim()
    try {
      if (content && !content.startsWith('//')) readLine(content, index + 1)
    } catch (error) {
      throw new RouteError(file, index + 1, (error as Error).message)
    }
  }
  if (legs.length === 0) throw new RouteError(file, 1, 'the route is empty.')
  return { file, legs, healers }
}
