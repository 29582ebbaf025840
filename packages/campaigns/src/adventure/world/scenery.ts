import type { Decor } from '@tallgrass/areas'
import type { AdventureSite, SiteType } from './sites.ts'

/** Columns and rows of each piece of decor, as the art draws it. */
export const FOOTPRINTS = {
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
} as const

export type DecorName = keyof typeof FOOTPRINTS

const BUILDINGS: Partial<Record<SiteType, DecorName>> = {
  hospital: 'hospital',
  shop: 'shop',
  home: 'house',
}

/** Decor placed by the middle of its bottom row, which is where a building has its door. */
export function decor(sprite: DecorName, x: number, y: number): Decor {
  const [width, height] = FOOTPRINTS[sprite]
  return { sprite, x: x - Math.floor(width / 2), y: y - height + 1, width, height }
}

/** The buildings around those sites that are doors. */
export function buildingsOf(sites: readonly AdventureSite[]): Decor[] {
  return sites.flatMap(({ type, x, y }) => {
    const sprite = BUILDINGS[type]
    return sprite ? decor(sprite, x, y) : []
  })
}
