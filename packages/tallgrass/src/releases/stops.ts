import { CORRECTIONS } from './corrections.ts'

/** The first command of a frozen game that turns out differently today. */
export interface Stop {
  readonly command: number
  readonly difference: string
}

/** Throws unless the game stops where a correction says, or plays to its end and none lists it. */
export function checkStop(game: string, stop: Stop | undefined, corrections = CORRECTIONS): void {
  const listed = Object.entries(corrections).filter(([, games]) => game in games)
  if (listed.length > 1) throw new Error(`"${game}" is listed twice. Keep its first stop only.`)
  const [correction, games] = listed[0] ?? []
  if (stop?.command === games?.[game]) return
  const expected = games ? `It is listed at ${games[game]}, under "${correction}". ` : ''
  if (!stop) throw new Error(`${expected}It now plays to its end: take it out of corrections.ts.`)
  throw new Error(
    `${expected}It stops at command ${stop.command}: ${stop.difference}\n` +
      `If the old result was wrong, list it in corrections.ts:\n  '${game}': ${stop.command},`,
  )
}

/** The listed games of one kind that are not among these. */
export function strayListings(kind: 'save' | 'replay', games: readonly string[]): string[] {
  const otherKind = kind === 'save' ? 'replay' : 'save'
  return Object.values(CORRECTIONS)
    .flatMap(Object.keys)
    .filter((game) => game.split(' ')[1] !== otherKind && !games.includes(game))
}
