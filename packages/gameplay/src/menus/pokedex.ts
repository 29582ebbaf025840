import {
  type DexSpecies,
  nameKey,
  quote,
  SPECIES,
  speciesByNumber,
  speciesOfType,
} from '@tallgrass/dex'
import { type Choice, NAME_LENGTH, type World } from '@tallgrass/engine'
import { defineEncounter, type EncounterContext } from '@tallgrass/overworld'
import { ELEMENTS } from '@tallgrass/pokemon'
import { isMarked } from '../catching/dex-record.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { indexIn } from '../party/party-choices.ts'
import { BACK, pageOf, WITH_BACK } from './paging.ts'

const STATE = { page: 'u16', query: 'string' } as const
type Context = EncounterContext<typeof STATE>

const SEARCH = { label: 'Search', maxLength: NAME_LENGTH, optional: true }

function matches(species: DexSpecies, query: string): boolean {
  const wanted = nameKey(query)
  if (wanted === '') return query.trim() === ''
  if (/^\d+$/.test(wanted)) return species.number === Number(wanted)
  const types = species.types.map((type) => nameKey(ELEMENTS[type]))
  return nameKey(species.name).includes(wanted) || types.includes(wanted)
}

/** Those whose type merely begins with the text come last. */
function search(seen: readonly DexSpecies[], query: string): DexSpecies[] {
  const typed = speciesOfType(query).filter((species) => seen.includes(species))
  return [...new Set([...seen.filter((species) => matches(species, query)), ...typed])]
}

function entryChoice(world: World, { number, name, types }: DexSpecies): Choice {
  const hint = isMarked(world, 'caught', number) ? 'Caught' : 'Seen'
  return {
    id: `entry-${number}`,
    label: `#${number} ${name}`,
    hint,
    species: number,
    means: { type: 'open', menu: 'pokedex-entry' },
    element: ELEMENTS[types[0]],
  }
}

function showEntry({ world, ask }: Context, species: DexSpecies): void {
  const { number, name, generation, weight } = species
  const { hp, atk, def, spa, spd, spe } = species.baseStats
  const details = [
    `${weight / 10} kg. ${rulesOf(world).evolutionOf(species)}`,
    `Base HP ${hp}, Attack ${atk}, Defense ${def}, Sp. Atk ${spa}, Sp. Def ${spd}, Speed ${spe}`,
  ]
  const lines = [
    `#${number} ${name}: ${species.types.map((type) => ELEMENTS[type]).join('/')}, generation ${generation}`,
    ...(isMarked(world, 'caught', number) ? details : ['Catch one to learn more.']),
  ]
  ask(
    lines.join('\n'),
    { list: BACK },
    { kind: 'summary', portrait: { species: number }, back: 'list' },
  )
}

function showList({ world, self, state, answer, ask }: Context): void {
  const query = state.query[self]
  const seen = SPECIES.filter(({ number }) => isMarked(world, 'seen', number))
  const caught = seen.filter(({ number }) => isMarked(world, 'caught', number))
  const found = search(seen, query)
  const page = pageOf(found, state.page[self], answer)
  state.page[self] = page.number
  const lines = [
    `Seen ${seen.length}, caught ${caught.length}, of ${SPECIES.length}.`,
    query
      ? `${found.length} of those seen fit ${quote(query)}.`
      : 'Search by name, number or type.',
  ]
  const all: Choice[] = query
    ? [{ id: 'all', label: 'Show all', means: { type: 'open', menu: 'pokedex' } }]
    : []
  const entries = page.entries.map((species) => entryChoice(world, species))
  const options = { kind: 'pokedex', input: SEARCH, ...WITH_BACK }
  ask(lines.join('\n'), [...entries, ...page.turns, ...all, BACK], options)
}

export const pokedexMenu = defineEncounter({
  id: 'pokedex-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { self, state, answer, text = '', finish } = context
    const number = indexIn(answer, 'entry')
    if (answer === BACK.id) return finish()
    if (number) return showEntry(context, speciesByNumber(number))
    if (answer === 'text' || answer === 'all') {
      state.query[self] = text
      state.page[self] = 0
    }
    showList(context)
  },
})
