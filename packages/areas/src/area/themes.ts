const OUTDOORS = [
  'meadow',
  'town',
  'forest',
  'coast',
  'mountain',
  'snow',
  'autumn',
  'volcano',
  'desert',
  'marsh',
  'moor',
  'blossom',
  'mist',
] as const

const INDOORS = [
  'home',
  'cabin',
  'lab',
  'hospital',
  'shop',
  'library',
  'mansion',
  'tower',
  'ship',
  'hideout',
  'league',
  'cave',
  'ice-cave',
  'mine',
  'ruins',
  'gym',
  'gym-grass',
  'gym-water',
  'gym-rock',
  'gym-electric',
  'gym-fire',
  'gym-ice',
  'gym-psychic',
  'gym-dark',
  'gym-fighting',
] as const

/** A theme of the built-in art. */
export type ThemeName = (typeof OUTDOORS)[number] | (typeof INDOORS)[number]

/** Every theme of the built-in art. An area with any other is drawn as a meadow. */
export const THEME_NAMES: readonly ThemeName[] = [...OUTDOORS, ...INDOORS]

/** What a map's `weather` may be. It is only seen, and changes no battle. */
export const WEATHERS = ['rain', 'storm', 'snow', 'mist', 'sandstorm', 'ash'] as const

/** Whether a theme has no sky, and so no weather or daylight: a room, a gym or a cave. */
export function isIndoors(theme: string): boolean {
  return INDOORS.some((name) => name === theme)
}
