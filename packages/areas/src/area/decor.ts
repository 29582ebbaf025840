/** Columns and rows that each piece of built-in decor stands on. */
export const FOOTPRINTS = {
  house: [3, 2],
  'house-blue': [3, 2],
  shop: [3, 2],
  hospital: [3, 2],
  lab: [5, 3],
  gym: [5, 3],
  league: [7, 4],
  lighthouse: [3, 2],
  windmill: [3, 2],
  fountain: [3, 3],
  'big-tree': [3, 2],
  statue: [1, 1],
  lamp: [1, 1],
  crystal: [1, 1],
  boat: [3, 2],
  tent: [3, 2],
} as const

/** A building or landmark of the built-in art. */
export type DecorName = keyof typeof FOOTPRINTS
