import { LAST_SMALL } from '@tallgrass/art/sprite-catalog'

/**
 * The first and last numbers of each evolution line that has no images. They are listed here
 * because figures are also drawn when the Pokédex is not loaded.
 */
const LINES: readonly (readonly [first: number, last: number])[] = [
  [906, 908],
  [909, 911],
  [912, 914],
  [915, 916],
  [917, 918],
  [919, 920],
  [921, 923],
  [924, 925],
  [926, 927],
  [928, 930],
  [932, 934],
  [935, 937],
  [938, 939],
  [940, 941],
  [942, 943],
  [944, 945],
  [946, 947],
  [948, 949],
  [951, 952],
  [953, 954],
  [955, 956],
  [957, 959],
  [960, 961],
  [963, 964],
  [965, 966],
  [969, 970],
  [971, 972],
  [974, 975],
  [996, 998],
  [999, 1000],
  [1012, 1013],
]

export interface Lineage {
  /** The number that settles the features which a whole line shares. */
  readonly founder: number
  /** From 0 for a hatchling to 1 for a full-grown creature. */
  readonly growth: number
}

/** Those whose place in a line does not follow from their number. */
const STRAYS: Readonly<Record<number, Lineage>> = {
  936: { founder: 935, growth: 0.85 },
  1011: { founder: 1011, growth: 0.5 },
  1019: { founder: 1011, growth: 1 },
}

export function lineageOf(species: number): Lineage {
  const number = Math.abs(Math.trunc(species)) || 0
  const line = LINES.find(([first, last]) => number >= first && number <= last)
  if (number in STRAYS) return STRAYS[number]
  if (line) return { founder: line[0], growth: (number - line[0]) / (line[1] - line[0]) }
  // Those that stand alone are grown up, unless this is a stand-in for an image that failed.
  return { founder: number, growth: number > LAST_SMALL ? 0.7 + (number % 11) * 0.03 : 0.5 }
}
