import { TERRAIN } from '@tallgrass/areas'
import { drawTile, Raster } from '@tallgrass/art/draw'
import { TILE } from '@tallgrass/art/map'
import { jsonText, propertyList } from './json-files.ts'
import { COLUMNS, JOINED, TERRAIN_TILES } from './terrain-tiles.ts'

export type WrittenFile = [path: string, content: string | Uint8Array]

function brushFor(symbol: string): object {
  const name = TERRAIN[symbol].id
  const wangtiles = TERRAIN_TILES.flatMap((tile, tileid) =>
    tile?.symbol === symbol && tile.joins?.includes(1) ? { tileid, wangid: tile.joins } : [],
  )
  const tile = TERRAIN_TILES.findIndex((one) => one?.symbol === symbol)
  const colors = [{ name, color: '#ff0000', probability: 1, tile }]
  return { name, type: 'mixed', tile, colors, wangtiles }
}

/** The terrain in one theme's colours. Every theme has its tiles in the same places. */
export function terrainTileset(theme: string): WrittenFile[] {
  const sheet = new Raster(COLUMNS * TILE, (TERRAIN_TILES.length / COLUMNS) * TILE)
  for (const [id, tile] of TERRAIN_TILES.entries()) {
    const [x, y] = [(id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE]
    if (tile) sheet.stamp(drawTile(tile.around, theme), x, y)
  }
  const name = `terrain-${theme}`
  const tileset = {
    ...{ type: 'tileset', version: '1.8', name, tilewidth: TILE, tileheight: TILE },
    ...{ columns: COLUMNS, tilecount: TERRAIN_TILES.length, margin: 0, spacing: 0 },
    ...{ image: `pictures/${name}.png`, imagewidth: sheet.width, imageheight: sheet.height },
    properties: propertyList({ tallgrass: true, theme }),
    tiles: TERRAIN_TILES.flatMap((tile, id) =>
      tile ? { id, properties: propertyList({ terrain: TERRAIN[tile.symbol].id }) } : [],
    ),
    wangsets: JOINED.map(brushFor),
  }
  return [
    [`tiled/${name}.tsj`, jsonText(tileset)],
    [`tiled/${tileset.image}`, sheet.toPng()],
  ]
}
