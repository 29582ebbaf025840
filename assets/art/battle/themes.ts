import { ROOM_BACKDROPS } from './rooms.ts'

export type Shades = readonly [light: string, base: string, shade: string]

export type Scenery =
  | 'clouds'
  | 'hills'
  | 'peaks'
  | 'volcanoes'
  | 'trees'
  | 'pines'
  | 'trunks'
  | 'houses'
  | 'sea'
  | 'cavern'
  | 'stands'
  | 'cacti'
  | 'reeds'
  | 'menhirs'
  | 'hedge'
  | 'pool'
  | 'wallpaper'
  | 'masonry'
  | 'logs'
  | 'stars'
  | 'windows'
  | 'portholes'
  | 'shelves'
  | 'machines'
  | 'pillars'
  | 'timbers'
  | 'banners'
  | 'torches'

export interface Theme {
  /** From the top down to the horizon. */
  readonly sky: Shades
  /** Back to front. */
  readonly scenery: readonly Scenery[]
  readonly distant: Shades
  readonly close: Shades
  /** Of a `pool`. */
  readonly water?: Shades
  readonly ground: Shades
  readonly litter: 'tufts' | 'stones' | 'ripples' | 'boards' | 'tiles'
  /** Flowers, embers, shells... */
  readonly specks: readonly string[]
  readonly platform: Shades
  readonly rim: string
}

const MEADOW: Theme = {
  sky: ['#70b8f0', '#98d4f8', '#c8ecf8'],
  scenery: ['clouds', 'hills', 'trees'],
  distant: ['#b0e0c0', '#90ccb4', '#7cbcac'],
  close: ['#80c868', '#54a45c', '#388054'],
  ground: ['#c4e898', '#a8dc80', '#88c46c'],
  litter: 'tufts',
  specks: ['#ffffff', '#f8e060', '#f890a0'],
  platform: ['#98dc68', '#70c058', '#4c9c4c'],
  rim: '#8c6840',
}

const COAST: Theme = {
  ...MEADOW,
  scenery: ['clouds', 'sea'],
  close: ['#a8e4f8', '#58b0e8', '#4090d8'],
  ground: ['#fcf0c8', '#f4e0a8', '#e0c488'],
  litter: 'stones',
  specks: ['#ffffff', '#f8a898'],
  platform: ['#f4dca0', '#e4c484', '#c8a068'],
  rim: '#a88050',
}

const THEMES: Readonly<Record<string, Theme>> = {
  meadow: MEADOW,
  coast: COAST,
  town: {
    ...MEADOW,
    scenery: ['clouds', 'hills', 'trees', 'houses'],
    platform: ['#ece4d0', '#d4c8b4', '#b0a498'],
    rim: '#84788c',
  },
  forest: {
    ...MEADOW,
    sky: ['#285848', '#4c8c64', '#94c884'],
    scenery: ['trunks', 'trees'],
    distant: ['#609870', '#447c5c', '#346450'],
    close: ['#58a858', '#38844c', '#245c40'],
    ground: ['#90c874', '#74b464', '#589858'],
    specks: ['#e8f0a0', '#e87060'],
    platform: ['#70b858', '#509c4c', '#387c44'],
    rim: '#5c4434',
  },
  cave: {
    sky: ['#201c30', '#2c263c', '#3c344c'],
    scenery: ['cavern'],
    distant: ['#584c64', '#483e58', '#3c344c'],
    close: ['#8c7880', '#6c5c6c', '#50445c'],
    ground: ['#988484', '#847078', '#6c5c6c'],
    litter: 'stones',
    specks: ['#88e0f0', '#c8a0f0'],
    platform: ['#c0ac98', '#a89484', '#887470'],
    rim: '#50445c',
  },
  mountain: {
    ...MEADOW,
    scenery: ['clouds', 'peaks', 'pines'],
    distant: ['#f4f8ff', '#a8b0cc', '#8890b8'],
    close: ['#68a870', '#48885c', '#346850'],
    ground: ['#dcc8a0', '#c8b088', '#ac9070'],
    litter: 'stones',
    specks: ['#88b060'],
    platform: ['#c4b8a8', '#a89c90', '#887c7c'],
    rim: '#685860',
  },
  snow: {
    sky: ['#90a8d8', '#b4c8e8', '#d8e4f4'],
    scenery: ['clouds', 'peaks', 'pines'],
    distant: ['#ffffff', '#c4d4f0', '#a0b4dc'],
    close: ['#f0f8ff', '#5c9498', '#407080'],
    ground: ['#ffffff', '#e8f0fc', '#c8d8f0'],
    litter: 'stones',
    specks: ['#ffffff', '#a8d8f8'],
    platform: ['#e0f8ff', '#b8e0f4', '#90c0e4'],
    rim: '#6890c4',
  },
  autumn: {
    ...MEADOW,
    sky: ['#e8a890', '#f8c898', '#fce8b8'],
    distant: ['#ecc4a0', '#dca890', '#c89488'],
    close: ['#f8b848', '#e08038', '#b05038'],
    ground: ['#e8d88c', '#d8c070', '#bca05c'],
    specks: ['#e06038', '#f89838'],
    platform: ['#e8b058', '#d09048', '#ac6c3c'],
    rim: '#7c4c34',
  },
  volcano: {
    sky: ['#401c30', '#803034', '#d06038'],
    scenery: ['volcanoes', 'sea'],
    distant: ['#f8a030', '#583040', '#402438'],
    close: ['#ffe070', '#f88830', '#e05428'],
    ground: ['#805858', '#68484c', '#503840'],
    litter: 'stones',
    specks: ['#f88830', '#ffd060'],
    platform: ['#ac8878', '#906c64', '#745054'],
    rim: '#402834',
  },
  desert: {
    ...COAST,
    sky: ['#68b0e8', '#a8d8f0', '#f8ecc8'],
    scenery: ['hills', 'cacti'],
    distant: ['#f4d8a8', '#ecc080', '#d8a068'],
    close: ['#b4cc6c', '#78a458', '#4c7c50'],
    specks: ['#c0704c'],
    rim: '#b06844',
  },
  marsh: {
    ...MEADOW,
    sky: ['#8cacac', '#b0c8bc', '#d8e4cc'],
    scenery: ['trunks', 'pool', 'reeds'],
    distant: ['#a0bcac', '#88a89c', '#70948c'],
    close: ['#9cb864', '#6c9c54', '#40704c'],
    water: ['#a8d0b4', '#549488', '#407878'],
    ground: ['#a0b874', '#80a068', '#64845c'],
    specks: ['#e8f0a0'],
    platform: ['#b8a880', '#9c8868', '#786454'],
    rim: '#483838',
  },
  moor: {
    ...MEADOW,
    sky: ['#8494bc', '#acb8d0', '#d8d8e0'],
    scenery: ['clouds', 'hills', 'menhirs'],
    distant: ['#b8b0cc', '#a088b4', '#84709c'],
    ground: ['#bcbc88', '#a0a478', '#848868'],
    specks: ['#cc98e4', '#8454b4'],
    platform: ['#b4b064', '#949c58', '#707c48'],
    rim: '#585060',
  },
  blossom: { ...MEADOW, close: ['#fce4ec', '#f8b8cc', '#dc80a4'], specks: ['#f8b8cc', '#ffffff'] },
  mist: {
    ...MEADOW,
    sky: ['#b8c0d4', '#d0d8e4', '#e8ecf0'],
    distant: ['#dce0e8', '#ccd4e0', '#c0c8d8'],
    close: ['#c4d0d4', '#a8b8c4', '#90a0b4'],
    ground: ['#ccd8d4', '#b4c4c4', '#9cacb4'],
    specks: ['#ffffff'],
    platform: ['#b4c8c4', '#98b0b4', '#7c94a0'],
    rim: '#5c5874',
  },
  ...ROOM_BACKDROPS,
  arena: {
    sky: ['#242848', '#30385c', '#404c78'],
    scenery: ['stands'],
    distant: ['#6874a4', '#505c8c', '#384068'],
    close: ['#f8f0e0', '#d85050', '#983448'],
    ground: ['#ecc890', '#dcb078', '#c09060'],
    litter: 'boards',
    specks: [],
    platform: ['#f8f8f8', '#a8c0e4', '#7c94c8'],
    rim: '#485488',
  },
  water: {
    ...COAST,
    ground: ['#a8e4f8', '#60b8ec', '#4ca0e0'],
    litter: 'ripples',
    specks: ['#ffffff'],
    platform: ['#e8f8ff', '#88d4f4', '#68bcf0'],
    rim: '#3880cc',
  },
}

/** An area may name any theme; one without a backdrop of its own is fought in a meadow. */
export function themeNamed(name: string): Theme {
  return Object.hasOwn(THEMES, name) ? THEMES[name] : MEADOW
}
