/** Colours that replace the palette's, by character. */
export type Swaps = Readonly<Record<string, string>>

export interface Theme {
  /** Applies to the land and what grows on it, never to people or buildings. */
  readonly land?: Swaps
  readonly fog?: Swaps
  /** Frames that give way to the theme's own. */
  readonly frames?: Readonly<Record<string, string>>
  /** It has walls and a floor, and darkness outside. */
  readonly room?: boolean
}

/** `ramps({ HGg: '#… #… #…' })` pairs each character with a colour. */
export function ramps(table: Readonly<Record<string, string>>): Swaps {
  const pairs = Object.entries(table).flatMap(([keys, colors]) =>
    colors.split(' ').map((color, index) => [keys[index], color]),
  )
  return Object.fromEntries(pairs)
}

export const DARKNESS: Swaps = ramps({ 'wCfe~': '#302848 #241e38 #1c182c #141020 #14102080' })
