import { exhibits as battles } from './battles.ts'
import { exhibits as boxAndPokedex } from './box-and-pokedex.ts'
import { exhibits as dialogs } from './dialogs.ts'
import type { Exhibit } from './exhibit.ts'
import { exhibits as mapAndJournal } from './map-and-journal.ts'
import { exhibits as moments } from './moments.ts'
import { exhibits as partyAndBag } from './party-and-bag.ts'
import { exhibits as stage } from './stage.ts'

function named(groups: Record<string, readonly Exhibit[]>): Exhibit[] {
  return Object.entries(groups).flatMap(([group, exhibits]) =>
    exhibits.map((exhibit) => ({ ...exhibit, name: `${group}.${exhibit.name}` })),
  )
}

/** Each costs seconds, so `npm test` checks these, and leaves the occasional ones to the long tests. */
export const EVERYDAY = named({
  stage,
  battles,
  'party-and-bag': partyAndBag,
  'box-and-pokedex': boxAndPokedex,
})
export const OCCASIONAL = named({ 'map-and-journal': mapAndJournal, moments, dialogs })

/** Every screen of the game, each named `group.name`. */
export const GALLERY: readonly Exhibit[] = [...EVERYDAY, ...OCCASIONAL]
