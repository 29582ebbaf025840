import { TERRAIN } from '@tallgrass/areas'
import { SPRITE_NAMES } from '@tallgrass/art'
import { drawArea, type PlacedSprite } from '@tallgrass/art/draw'
import { encounterTypesOf, terrainsOf } from '@tallgrass/overworld'
import type { Survey } from '../checks/survey.ts'
import type { FolderMap } from '../maps/read-map.ts'

/** A map as a PNG, in the built-in art, without whatever comes and goes. */
export function mapPicture({ setup }: Survey, { area }: FolderMap): Uint8Array {
  const lookOf = (symbol: string): string =>
    terrainsOf(setup).get(area.terrains?.[symbol] ?? TERRAIN[symbol]?.id)?.looksLike ?? '.'
  const terrain = area.terrain?.map((row) => [...row].map(lookOf).join(''))
  const sprites = area.objects.flatMap(({ type, x, y, properties = {} }): PlacedSprite[] => {
    const { sprite = encounterTypesOf(setup).get(type)?.sprite, facing, when } = properties
    const isDrawn = SPRITE_NAMES.includes(`${sprite}`) && sprite !== 'door' && when === undefined
    return isDrawn ? [{ sprite: `${sprite}`, x, y, facing: facing as PlacedSprite['facing'] }] : []
  })
  return drawArea({ ...area, terrain }, sprites).toPng()
}
