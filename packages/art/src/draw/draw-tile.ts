import { TILE } from '../map/brush.ts'
import { paintRoom } from '../map/paint-room.ts'
import { type Around, paintGrass, paintTerrain } from '../map/paint-terrain.ts'
import { themeNamed } from '../themes.ts'
import { Raster } from './raster.ts'
import { RasterSheet } from './raster-sheet.ts'

const CORNER = { x: 0, y: 0 }
const IN_A_ROOM: Readonly<Record<string, string>> = { '#': 'X', ';': '.' }

/** A tree is taller than its tile. Alone it shows its crown, and in a square its part of a wide one. */
function paintTree(sheet: RasterSheet, tile: Raster, around: Around): void {
  const [dx, dy] = [around(1, 0) === 'T' ? 1 : -1, around(0, 1) === 'T' ? 1 : -1]
  if (around(dx, dy) !== 'T') {
    const spare = sheet.sizeOf('tree/0').height - TILE
    sheet.stand(tile, 'tree/0', TILE / 2, TILE + Math.floor(spare * 0.7))
    return
  }
  const [x, y] = [dx > 0 ? TILE : 0, dy > 0 ? 2 * TILE : TILE]
  sheet.paint(tile, 'gloom', 0, 0)
  for (const foot of [y, y + 2 * TILE]) sheet.stand(tile, 'tree-wide/0', x, foot)
}

/** One tile of terrain among the neighbours that `around` gives, for an editor's tileset. */
export function drawTile(around: Around, theme: string): Raster {
  const surface = new Raster(TILE, TILE)
  const sheet = new RasterSheet(themeNamed(theme))
  const brush = { sheet, surface, beat: 0 }
  const inRoom: Around = (dx, dy) => IN_A_ROOM[around(dx, dy)] ?? around(dx, dy)
  if (themeNamed(theme).room) paintRoom(brush, CORNER, inRoom)
  else {
    paintGrass(brush, CORNER)
    paintTerrain(brush, CORNER, around)
    if (around(0, 0) === 'X') sheet.paint(surface, 'wall', 0, 0)
  }
  if (around(0, 0) === 'T') paintTree(sheet, surface, around)
  return surface
}
