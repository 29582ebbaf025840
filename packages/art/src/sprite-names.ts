import { FOOTPRINTS } from '@tallgrass/areas'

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

/** Every name that an encounter type may give as its `sprite`. */
export const SPRITE_NAMES: readonly string[] = [
  ...PEOPLE,
  'person',
  ...THINGS,
  ...Object.keys(FOOTPRINTS),
]
