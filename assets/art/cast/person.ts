import type { Look } from '../people.ts'
import type { Character } from '../standing/characters.ts'

/** How someone stands, and how they look on the map. */
export interface Person extends Character {
  readonly look: Look
}
