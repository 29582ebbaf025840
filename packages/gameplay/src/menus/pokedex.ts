import { type DexSpecies, quote, speciesByNumber } from '@tallgrass/dex'
import type { Choice } from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { dexListings } from '../catching/regional-dex.ts'
import { indexIn } from '../party/party-choices.ts'
import {
  askHowToBrowse,
  BROWSE,
  BROWSING,
  browse,
  isBrowsing,
  SEARCH,
  TO_LIST,
} from './browsing.ts'
import { BACK, pageOf, WITH_BACK } from './paging.ts'
import { pokedexContents, tallyOf, tallyText } from './pokedex-contents.ts'
import { dexEntryOf, entryChoice, entryText, familyChoices, listingOf } from './pokedex-entry.ts'

type Context = EncounterContext<typeof BROWSING>

function showEntry(context: Context, species: DexSpecies): void {
  const { world, ask } = context
  const listings = dexListings(world)
  const dexEntry = dexEntryOf(world, listingOf(listings, species))
  const options = { portrait: { species: species.number }, facts: dexEntry.habitats, back: 'list' }
  if (isBrowsing(context)) {
    const choices = [...familyChoices(world, listings, species), TO_LIST]
    ask(entryText(dexEntry), choices, { kind: 'pokedex-entry', dexEntry, ...options })
  } else ask(entryText(dexEntry), [TO_LIST], { kind: 'summary', ...options })
}

function showGrid(context: Context): void {
  const { world, ask } = context
  const contents = pokedexContents(world)
  const dexTally = tallyOf(world, contents.entries)
  const { entries, choices, note, options } = browse(context, contents)
  const cards = entries.map((listing) => entryChoice(world, listing))
  ask(tallyText(dexTally) + note, [...cards, ...choices], { kind: 'pokedex', dexTally, ...options })
}

function showList({ world, self, state, answer, ask }: Context): void {
  const query = state.query[self]
  const contents = pokedexContents(world)
  const found = contents.search(contents.entries, query)
  const page = pageOf(found, state.page[self], answer)
  state.page[self] = page.number
  const lines = [
    tallyText(tallyOf(world, contents.entries)),
    query
      ? `${found.length} of those seen fit ${quote(query)}.`
      : 'Search by name, number or type.',
  ]
  const all: Choice[] = query
    ? [{ id: 'all', label: 'Show all', means: { type: 'open', menu: 'pokedex' } }]
    : []
  const entries = page.entries.map((listing) => entryChoice(world, listing))
  const whole = { ...BROWSE, label: 'Browse the whole Pokédex' }
  const options = { kind: 'pokedex', input: SEARCH, ...WITH_BACK }
  ask(lines.join('\n'), [...entries, ...page.turns, ...all, BACK, whole], options)
}

export const pokedexMenu = defineEncounter({
  id: 'pokedex-menu',
  scene: true,
  state: BROWSING,
  system(context) {
    const { world, self, state, answer, text = '', finish } = context
    const number = indexIn(answer, 'entry')
    if (answer === BACK.id) return finish()
    if (number) return showEntry(context, speciesByNumber(number))
    if (isBrowsing(context)) {
      if (!askHowToBrowse(context, () => pokedexContents(world))) showGrid(context)
      return
    }
    if (answer === 'text' || answer === 'all') {
      state.query[self] = text
      state.page[self] = 0
    }
    showList(context)
  },
})
