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
  'mat',
  'stairs-up',
  'stairs-down',
  'ladder',
  'ladder-down',
  'hole',
  'warp-pad',
  'boulder',
  'switch-off',
  'switch-on',
  'gate-closed',
  'gate-open',
  'chest',
  'chest-open',
  'berry-bush',
  'berry-bush-bare',
  'dig-spot',
  'cracked-rock',
  'sapling',
  'glint',
  'book',
  'egg',
  'computer',
  'brazier',
  'brazier-lit',
  'survey-post',
  'lever',
  'lever-pulled',
  'mirror',
  'mirror-turned',
  'fossil',
  'note',
]

/** These lie flat, under anyone who stands on them. */
export const FLAT: readonly string[] = [
  'exit',
  'grass',
  'mat',
  'stairs-up',
  'stairs-down',
  'ladder',
  'ladder-down',
  'hole',
  'warp-pad',
  'switch-off',
  'switch-on',
  'gate-open',
  'dig-spot',
  'glint',
  'note',
]

/** Decor that hangs on a wall, which stays behind it. */
export const HUNG: readonly string[] = [
  'window',
  'window-wide',
  'stained-glass',
  'porthole',
  'picture',
  'portrait',
  'wall-clock',
  'wall-map',
  'blackboard',
  'poster',
  'tapestry',
  'torch',
  'lifebuoy',
  'wall-shelf',
  'inner-door',
]

/** Decor that has water under it. */
export const AFLOAT: readonly string[] = ['boat', 'ferry', 'rowing-boat', 'buoy']

/** These move, by the frames `name/0` to `name/3`. */
export const ANIMATED: readonly string[] = [
  'spring',
  'windmill',
  'fountain',
  'warp-pad',
  'glint',
  'brazier-lit',
]

/** These take the colours of the land. */
export const OF_THE_LAND: readonly string[] = ['big-tree', 'cave-mouth']

/** Every name that an encounter type may give as its `sprite`. */
export const SPRITE_NAMES: readonly string[] = [
  ...PEOPLE,
  'person',
  ...THINGS,
  ...Object.keys(FOOTPRINTS),
]
