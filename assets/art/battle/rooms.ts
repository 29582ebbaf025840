import { PALETTE } from '../../../packages/art/src/palette.ts'
import { ROOM_THEMES } from '../../../packages/art/src/room-themes.ts'
import type { Scenery, Shades, Theme } from './themes.ts'

type Fittings = readonly [Theme['litter'], ...Scenery[]]

/** Each room's floor, and what stands against its wall. */
const FITTINGS: Readonly<Record<keyof typeof ROOM_THEMES, Fittings>> = {
  home: ['boards', 'wallpaper', 'windows'],
  cabin: ['boards', 'logs', 'windows'],
  lab: ['tiles', 'wallpaper', 'machines'],
  hospital: ['tiles', 'wallpaper', 'windows'],
  shop: ['tiles', 'wallpaper', 'shelves'],
  library: ['boards', 'wallpaper', 'shelves'],
  mansion: ['tiles', 'wallpaper', 'windows', 'pillars'],
  tower: ['tiles', 'masonry', 'pillars', 'torches'],
  ship: ['boards', 'wallpaper', 'portholes'],
  hideout: ['tiles', 'masonry', 'machines'],
  league: ['tiles', 'wallpaper', 'banners', 'pillars'],
  'ice-cave': ['stones', 'cavern'],
  mine: ['stones', 'cavern', 'timbers'],
  ruins: ['tiles', 'masonry', 'pillars'],
  gym: ['boards', 'stands'],
  'gym-grass': ['tufts', 'wallpaper', 'windows', 'hedge'],
  'gym-water': ['tiles', 'wallpaper', 'pool', 'pillars'],
  'gym-rock': ['stones', 'cavern', 'torches'],
  'gym-electric': ['tiles', 'masonry', 'machines', 'pillars'],
  'gym-fire': ['stones', 'masonry', 'pool', 'torches'],
  'gym-ice': ['tiles', 'masonry', 'banners', 'pillars'],
  'gym-psychic': ['tiles', 'stars', 'pillars'],
  'gym-dark': ['tiles', 'wallpaper', 'pillars', 'torches'],
  'gym-fighting': ['boards', 'wallpaper', 'banners', 'timbers'],
}

/** A room's backdrop has the colours of its map. */
function backdropOf(name: keyof typeof ROOM_THEMES): Theme {
  const colors = { ...PALETTE, ...ROOM_THEMES[name].land }
  const shades = ([light, base, shade]: string): Shades => [
    colors[light],
    colors[base],
    colors[shade],
  ]
  const [litter, ...scenery] = FITTINGS[name]
  const isRock = scenery.includes('cavern')
  const isHall = scenery.includes('stands')
  const isPlain = isRock || litter === 'tufts' || name === 'ruins'
  return {
    sky: shades(isRock ? 'kuc' : isHall ? 'kkd' : 'cbb'),
    scenery,
    distant: shades(isRock ? 'bcu' : isHall ? 'edk' : 'Bbc'),
    close: shades(isRock ? 'Bbc' : 'Oou'),
    water: shades('Aaz'),
    ground: shades('HGg'),
    litter,
    specks: [colors.H, colors.O],
    platform: shades(isPlain ? 'HGg' : 'Rrx'),
    rim: colors.u,
  }
}

export const ROOM_BACKDROPS: Readonly<Record<string, Theme>> = Object.fromEntries(
  Object.keys(FITTINGS).map((name) => [name, backdropOf(name as keyof typeof FITTINGS)]),
)
