import { type Decor, type DecorName, FOOTPRINTS } from 'tallgrass/campaign'
import type { AdventureSite, SiteType } from './sites.ts'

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
