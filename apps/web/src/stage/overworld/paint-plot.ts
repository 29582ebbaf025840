import type { Cell } from '@tallgrass/areas'
import { noise, PALETTE } from '@tallgrass/art'
import {
  type Joins,
  paintGrass,
  paintJoined,
  paintTerrain,
  type TerrainBrush,
} from '@tallgrass/art/map'
import type { Surface } from '../surface.ts'
import { TILE } from './land.ts'
import { type Patch, PLOT } from './plot-plan.ts'
import type { Prop } from './props.ts'

/** The offset of each tile from its plot's corner. */
const TILES: readonly Cell[] = Array.from({ length: 16 }, (_, index) => ({
  x: (index % 4) * TILE,
  y: Math.floor(index / 4) * TILE,
}))

export function paintPlot(
  brush: TerrainBrush<Surface>,
  corner: Cell,
  patches: readonly Patch[],
): void {
  for (const { x, y } of TILES) paintGrass(brush, { x: corner.x + x, y: corner.y + y })
  for (const { x, y, rows } of patches) {
    rows.forEach((symbols, row) => {
      for (let column = 0; column < symbols.length; column++) {
        const at = { x: corner.x + x + column * TILE, y: corner.y + y + row * TILE }
        paintTerrain(brush, at, (dx, dy) => rows[row + dy]?.[column + dx] ?? '.')
      }
    })
  }
}

/** Fills the gaps between heaps of cloud. `hiddenAt` takes the offset of a plot. */
export function paintMist(brush: TerrainBrush<Surface>, corner: Cell, hiddenAt: Joins): void {
  for (const { x, y } of TILES) {
    paintJoined(brush, 'mist', { x: corner.x + x, y: corner.y + y }, (dx, dy) =>
      hiddenAt(Math.floor((x + dx * TILE) / PLOT), Math.floor((y + dy * TILE) / PLOT)),
    )
  }
}

const SPACING: Cell = { x: 32, y: 21 }
/** How far from the area a trunk stays at the sides and below, so that its crown hides no plot. */
const CLEARANCE: Cell = { x: 15, y: 37 }

/** The tree at one point of a staggered lattice, unless the area is there. */
function forestTree(column: number, row: number, size: Cell): Prop | undefined {
  const roll = noise(column, row, 9)
  let x = (column + (row & 1) / 2) * SPACING.x + (roll % 7) - 3
  let y = row * SPACING.y + ((roll >>> 4) % 5) - 2
  const inLine = x > 4 && x < size.x - 4
  if (inLine && y > size.y + 12) y = Math.max(y, size.y + CLEARANCE.y)
  else if (y > 4 && y < size.y + CLEARANCE.y) {
    if (inLine) return undefined
    x = x <= 4 ? Math.min(x, -CLEARANCE.x) : Math.max(x, size.x + CLEARANCE.x)
  }
  const grove = noise(column >> 1, row >> 2, 2) % 3 === 0
  const kind = (roll >>> 8) % 8 < (grove ? 6 : 1) ? 'pine' : 'tree'
  return { frame: `${kind}-wide/${(roll >>> 12) % 2}`, x, y }
}

/** Paints what one plot shows of the forest around an area that is `size` pixels large. */
export function paintForest(
  { sheet, surface }: TerrainBrush<Surface>,
  corner: Cell,
  size: Cell,
): void {
  surface.fillStyle = PALETTE['-']
  for (const tile of TILES) {
    const x = corner.x + tile.x
    const y = corner.y + tile.y
    const deep = x < -TILE || y < -TILE || x > size.x || y > size.y
    for (let coat = 0; deep && coat < 3; coat++) surface.fillRect(x, y, TILE, TILE)
  }
  const left = Math.floor(corner.x / SPACING.x) - 2
  const top = Math.floor(corner.y / SPACING.y) - 2
  for (let row = top; row < top + 9; row++) {
    for (let column = left; column < left + 6; column++) {
      const tree = forestTree(column, row, size)
      if (tree) sheet.stand(surface, tree.frame, tree.x, tree.y)
    }
  }
}
