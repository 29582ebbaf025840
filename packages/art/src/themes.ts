import type { ThemeName } from '@tallgrass/areas'
import { ROOM_THEMES } from './room-themes.ts'
import { DARKNESS, ramps, type Theme } from './theme.ts'

const PINES = { tree: 'pine', 'tree-wide': 'pine-wide' }

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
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
    fog: DARKNESS,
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
  desert: {
    land: ramps({
      HGg: '#fce8b0 #f0d494 #dcb474',
      Llmn: '#b4cc6c #78a458 #4c7c50 #30503c',
      Ppq: '#fcf4d0 #d8ac78 #b48458',
      Oou: '#e8a470 #c0704c #743c38',
      Aaz: '#d8fcf4 #48c8d0 #30a0c0',
    }),
    fog: ramps({ 'wCfe~': '#fcf4dc #f0e0c0 #dcc4a0 #b89c84 #fcf4dc70' }),
    frames: {
      grass: 'dunes',
      tree: 'cactus',
      'tree-wide': 'palm-wide',
      bush: 'agave',
      fence: 'drystone',
    },
  },
  marsh: {
    land: ramps({
      HGg: '#a0b874 #80a068 #64845c',
      Llmn: '#b0c868 #6c9c54 #40704c #24443c',
      Ppq: '#b8a880 #9c8868 #786454',
      Oou: '#ac9470 #786050 #483838',
      Aaz: '#a8d0b4 #549488 #407878',
    }),
    fog: ramps({ 'wCfe~': '#e8f0e0 #ccdcd0 #a8bcb8 #7c9498 #e8f0e070' }),
    frames: { tree: 'willow', 'tree-wide': 'willow-wide', tall: 'reeds', flowers: 'mushrooms' },
  },
  moor: {
    land: ramps({
      HGg: '#bcbc88 #a0a478 #848868',
      Llmn: '#b4b064 #84904c #586840 #344034',
      Ppq: '#d0c4a8 #b4a48c #8c7c70',
      Oou: '#acacb0 #7c7c8c #484860',
      Aaz: '#b8d0e4 #5c84b0 #486898',
    }),
    frames: { tree: 'thorn', 'tree-wide': 'thorn-wide', flowers: 'heather', fence: 'drystone' },
  },
  blossom: {
    land: ramps({ HGg: '#c4e8a0 #a0d488 #7cbc78', SRx: '#fcccdc #f098b8 #a04c78' }),
    frames: { tree: 'cherry', 'tree-wide': 'cherry-wide', grass: 'petals' },
  },
  mist: {
    land: ramps({
      HGg: '#ccd8d4 #b4c4c4 #9cacb4',
      Llmn: '#b4c8c4 #88a4ac #688090 #4c5870',
      Ppq: '#e8e8ec #d4d4dc #acacc0',
      Oou: '#b8b4c4 #8c88a0 #5c5874',
      Aaz: '#e8f0f8 #a0b8d8 #88a0c8',
    }),
  },
  ...ROOM_THEMES,
}

export function themeNamed(name: string): Theme {
  return Object.hasOwn(THEMES, name) ? THEMES[name as ThemeName] : THEMES.meadow
}
