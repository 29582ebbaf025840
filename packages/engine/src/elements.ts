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
