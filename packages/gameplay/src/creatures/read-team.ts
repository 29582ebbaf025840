import { quote } from '@tallgrass/dex'
import type { ExactPokemon, Team } from './exact-pokemon.ts'

const LEVEL = / (?:(?:l|lvl?\.?|level) ?)?(\d+)$/i

/** The parts of a text that commas, semicolons or new lines part, each with single spaces. */
export function entriesOf(text: string): string[] {
  return text
    .split(/[,;\n]/)
    .map((entry) => entry.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
}

/** Reads `Rattata 6 @ Oran Berry`, whose level and item may be left out. It checks no name. */
export function readPokemon(text: string): ExactPokemon {
  const [head, ...held] = text.split('@').map((part) => part.trim())
  const level = LEVEL.exec(head)?.[1]
  return {
    species: head.replace(LEVEL, ''),
    ...(level && { level: Number(level) }),
    ...(held.length > 0 && { item: held.join('@') }),
  }
}

/**
 * Reads a team whose members are parted by commas, semicolons or new lines. It throws for one
 * without a level, and checks no name: `property.teamIn` does.
 * @example readTeam('Pidgey 5, Rattata Lv. 6 @ Oran Berry')
 */
export function readTeam(text: string): Team {
  return entriesOf(text).map((entry) => {
    const { level, ...pokemon } = readPokemon(entry)
    if (level === undefined) throw new Error(`${quote(entry)} needs a level, as in "Pidgey 5".`)
    return { ...pokemon, level }
  })
}
