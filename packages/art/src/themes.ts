/** Colours that replace the palette's, by character. */
export type Swaps = Readonly<Record<string, string>>

export interface Theme {
  /** Applies to the land and what grows on it, never to people or buildings. */
  readonly land?: Swaps
  readonly fog?: Swaps
  /** Frames that give way to the theme's own. */
  readonly frames?: Readonly<Record<string, string>>
}

/** `ramps({ HGg: '#… #… #…' })` pairs each character with a colour. */
function ramps(table: Readonly<Record<string, string>>): Swaps {
  const pairs = Object.entries(table).flatMap(([keys, colors]) =>
    colors.split(' ').map((color, index) => [keys[index], color]),
  )
  return Object.fromEntries(pairs)
}

const PINES = { tree: 'pine', 'tree-wide': 'pine-wide' }

export const THEMES: Readonly<Record<string, Theme>> = {
  meadow: {},
  town: { land: ramps({ HGg: '#b4e498 #90d480 #6cbc70' }) },
  forest: {
    land: ramps({
      HGg: '#98c878 #78b468 #5c9c5c',
      Llmn: '#74c058 #389050 #246848 #143c38',
      Ppq: '#d4c08c #bca470 #947c54',
    }),
  },
  cave: {
    land: ramps({
      HGg: '#c0ac98 #a89488 #8c7878',
      Llmn: '#88d0b8 #50a09c #387078 #28404c',
      Ppq: '#d4c4ac #c0ac98 #8c7878',
      Oou: '#74607c #54446c #30264c',
      Aaz: '#90c8e8 #3c70b0 #2c508c',
    }),
    fog: ramps({ 'wCfe~': '#302848 #241e38 #1c182c #141020 #14102080' }),
    frames: { grass: 'floor', tree: 'spire', 'tree-wide': 'spire-wide', flowers: 'mushrooms' },
  },
  coast: {
    land: ramps({ HGg: '#c0e888 #9cd870 #78c064', Aaz: '#e0fcfc #48c8e4 #34a4d8' }),
    frames: { tree: 'palm', 'tree-wide': 'palm-wide' },
  },
  mountain: {
    land: ramps({
      HGg: '#bccc84 #9cb470 #809c64',
      Llmn: '#84bc6c #4c945c #306c54 #204444',
      Oou: '#c8b4a0 #98847c #5c4c58',
    }),
    frames: PINES,
  },
  snow: {
    land: ramps({
      HGg: '#ffffff #ecf4fc #c8d8f0',
      Llmn: '#ffffff #78b4ac #407c84 #284860',
      Ppq: '#dce0ec #c4c8dc #9ca4c4',
      Oou: '#b8c4dc #8490b4 #505880',
      Aaz: '#e8fcff #88c8f0 #68a4e0',
    }),
    frames: PINES,
  },
  autumn: {
    land: ramps({
      HGg: '#dcd484 #c0bc68 #a4a058',
      Llmn: '#fcc850 #e88434 #b44c30 #642c34',
      Ppq: '#f4dcb0 #e0bc8c #b48c64',
    }),
  },
  volcano: {
    land: ramps({
      HGg: '#a08480 #886c6c #70565c',
      Llmn: '#dcb060 #b07c40 #7c4c38 #442830',
      Ppq: '#ccac94 #b49480 #70565c',
      Oou: '#a86454 #744040 #402430',
      Aaz: '#fff088 #f88030 #d84428',
    }),
    fog: ramps({ 'wCfe~': '#d4c4c4 #b8a8b0 #988898 #746478 #d4c4c470' }),
    frames: { grass: 'floor', tree: 'spire', 'tree-wide': 'spire-wide' },
  },
}

export function themeNamed(name: string): Theme {
  return Object.hasOwn(THEMES, name) ? THEMES[name] : THEMES.meadow
}
