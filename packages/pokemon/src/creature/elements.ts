import { type Component, defineComponent, ensure, store } from '@tallgrass/engine'

/** The 18 types. The Element component stores an index into this list. */
export const ELEMENTS = [
  'Normal',
  'Fire',
  'Water',
  'Electric',
  'Grass',
  'Ice',
  'Fighting',
  'Poison',
  'Ground',
  'Flying',
  'Psychic',
  'Bug',
  'Rock',
  'Ghost',
  'Dragon',
  'Dark',
  'Steel',
  'Fairy',
] as const

/** One of the 18 types, such as `Fire`. */
export type ElementName = (typeof ELEMENTS)[number]

/** The index that stands for no element: a missing second type, or a typeless move. */
export const NO_ELEMENT: number = ELEMENTS.length

const TYPES = { primary: 'u8', secondary: 'u8' } as const

/** A Pokémon's types, as indexes into `ELEMENTS`; one past its end stands for no second type. */
export const Element: Component<typeof TYPES> = defineComponent('Element', TYPES, {
  check(world, pokemon) {
    const { primary, secondary } = store(world, Element)
    ensure(Math.max(primary[pokemon], secondary[pokemon]) <= NO_ELEMENT, 'an element is unknown')
  },
})
