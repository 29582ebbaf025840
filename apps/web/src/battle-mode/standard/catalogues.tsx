// What each field of a set may be.
import { resolveMoveName, resolveSpeciesName } from '@tallgrass/dex/aliases'
import { FORMS, type Form, NATURES, type TypeName } from '@tallgrass/dex/standard'
import { learnableBy } from '@tallgrass/dex/standard/learnsets'
import { ABILITY_NAMES, factsOfMove, ITEM_NAMES, MOVE_NAMES } from './authored.ts'
import { aboutOf, effectOfNature, FormView, MoveView, Named, Types } from './entry-views.tsx'
import type { Catalogue, Entry } from './search-dialog.tsx'

/** What players reach for first. */
const POPULAR_ITEMS = [
  'Leftovers',
  'Life Orb',
  'Choice Band',
  'Choice Specs',
  'Choice Scarf',
  'Heavy-Duty Boots',
  'Assault Vest',
  'Focus Sash',
  'Rocky Helmet',
  'Sitrus Berry',
  'Lum Berry',
  'Eviolite',
]

/** All of `names` in the order of the alphabet, with the `first` ones in a group before the others. */
function grouped(
  names: readonly string[],
  first: readonly string[],
  [top, rest]: readonly string[],
  entryOf: (name: string) => Entry,
): Entry[] {
  const others = names.filter((name) => !first.includes(name)).sort()
  return [
    ...first.map((name) => ({ ...entryOf(name), group: top })),
    ...others.map((name) => ({ ...entryOf(name), group: rest })),
  ]
}

function described(name: string, about?: string): Entry {
  return { name, words: about, view: () => <Named name={name} lines={[about]} /> }
}

export const SPECIES_CATALOGUE: Catalogue = {
  title: 'Choose a Pokémon',
  label: 'Name, number, type or ability',
  entries: FORMS.map((form) => ({
    name: form.name,
    words: [form.number, ...form.types, ...form.abilities].join(' '),
    view: () => <FormView form={form} />,
  })),
  aliasOf: (text) => resolveSpeciesName(text)?.name,
}

export function moveCatalogue(form: Form): Catalogue {
  const titles = [`${form.name} learns`, 'Not in the games, but allowed here']
  const entries = grouped(MOVE_NAMES, learnableBy(form).sort(), titles, (name) => ({
    name,
    words: `${factsOfMove(name).type} ${factsOfMove(name).category} ${aboutOf('moves', name) ?? ''}`,
    view: () => <MoveView name={name} />,
  }))
  return {
    title: 'Choose a move',
    label: 'Name, type or effect',
    entries,
    aliasOf: (text) => resolveMoveName(text)?.found?.name,
  }
}

export function abilityCatalogue(form: Form): Catalogue {
  const titles = [`${form.name} may have`, 'Not in the games, but allowed here']
  const entries = grouped(ABILITY_NAMES, form.abilities, titles, (name) =>
    described(name, aboutOf('abilities', name)),
  )
  return { title: 'Choose an ability', label: 'Name or effect', entries }
}

export function itemCatalogue(form: Form): Catalogue {
  const first = [...(form.item ? [form.item] : []), ...POPULAR_ITEMS]
  const entries = grouped(ITEM_NAMES, first, ['Often held', 'Other items'], (name) =>
    described(name, aboutOf('items', name)),
  )
  return { title: 'Choose an item', label: 'Name or effect', entries }
}

export const NATURE_CATALOGUE: Catalogue = {
  title: 'Choose a nature',
  label: 'Name or stat',
  entries: NATURES.map((nature) => described(nature.name, effectOfNature(nature))),
}

export function typeCatalogue(title: string, types: readonly TypeName[]): Catalogue {
  return {
    title,
    label: 'Name',
    entries: types.map((name) => ({ name, view: () => <Types types={[name]} /> })),
  }
}
