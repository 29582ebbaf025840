/** People have four facings and a walk cycle. */
export const PEOPLE: readonly string[] = [
  'player',
  'professor',
  'rival',
  'boy',
  'girl',
  'hiker',
  'fisher',
  'officer',
  'grunt',
  'cyclist',
  'nurse',
  'clerk',
  'granny',
  'scientist',
  'ranger',
  'swimmer',
  'leader-1',
  'leader-2',
  'leader-3',
  'leader-4',
  'champion',
]

/** The sprite `person` is one of these, picked by where it stands. */
export const TOWNSFOLK: readonly string[] = ['boy', 'girl', 'hiker', 'fisher', 'granny', 'ranger']

export const THINGS: readonly string[] = [
  'ball',
  'grass',
  'city',
  'gate',
  'sign',
  'spring',
  'fishing-spot',
  'safari',
  'day-care',
  'trader',
  'door',
  'exit',
  'cave-mouth',
  'barrier',
]

/** Each piece of decor, and its footprint as columns and rows. */
export const DECOR: Readonly<Record<string, readonly [number, number]>> = {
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
}

/** Every name that an encounter type may give as its `sprite`. */
export const SPRITE_NAMES: readonly string[] = [
  ...PEOPLE,
  'person',
  ...THINGS,
  ...Object.keys(DECOR),
]
