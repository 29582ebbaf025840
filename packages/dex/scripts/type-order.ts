/** The order of the engine's elements, which this package cannot import. A test compares them. */
export const TYPE_ORDER = [
  ...['Normal', 'Fire', 'Water', 'Electric', 'Grass', 'Ice', 'Fighting', 'Poison', 'Ground'],
  ...['Flying', 'Psychic', 'Bug', 'Rock', 'Ghost', 'Dragon', 'Dark', 'Steel', 'Fairy'],
]
