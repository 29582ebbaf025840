import { type Cell, TERRAIN } from '@tallgrass/areas'
import { Revealed } from '../components.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events.ts'
import { cellsIn, gridOf, terrainAt, tileAt } from './grid.ts'

/** Revealed cells are saved in square blocks, and a block with none is left out. */
const BLOCK = 16
const BLOCKS_A_ROW = 32

/** For each block's number, its rows as bit masks. */
export type PackedFog = Readonly<Record<string, readonly number[]>>

/** Whether the fog has been lifted from a cell. */
export function isRevealed(world: World, cell: Cell): boolean {
  const tile = tileAt(world, cell)
  return tile !== 0 && store(world, Revealed).seen[tile] === 1
}

/** The revealed cells in a stretch of a row, which must lie inside the area. Fog costs little. */
export function revealedInRow(world: World, y: number, from: number, width: number): Cell[] {
  const { area, tiles } = gridOf(world)
  const { seen } = store(world, Revealed)
  const cells: Cell[] = []
  for (let x = from; x < from + width; x++) {
    if (seen[tiles[y * area.width + x]]) cells.push({ x, y })
  }
  return cells
}

function lift(world: World, cell: Cell): boolean {
  const tile = tileAt(world, cell)
  const { seen } = store(world, Revealed)
  if (!tile || seen[tile]) return false
  seen[tile] = 1
  gridOf(world).blocks.add(Math.floor(cell.y / BLOCK) * BLOCKS_A_ROW + Math.floor(cell.x / BLOCK))
  return true
}

/** Lifts the fog from these cells. */
export function reveal(world: World, cells: readonly Cell[]): void {
  const fresh = cells.filter((cell) => lift(world, cell))
  const terrain = fresh.map((cell) => terrainAt(world, cell)).join('')
  if (fresh.length > 0) emit(world, { type: 'revealed', cells: fresh, terrain })
}

/** Whether nothing opaque lies on the straight line between two cells. */
export function canSee(world: World, from: Cell, to: Cell): boolean {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  for (let step = 1; step < steps; step++) {
    const x = from.x + Math.round(((to.x - from.x) * step) / steps)
    const y = from.y + Math.round(((to.y - from.y) * step) / steps)
    if (TERRAIN[terrainAt(world, { x, y }) ?? '']?.opaque) return false
  }
  return true
}

function cellsOfBlock(block: number): Cell[] {
  const x = (block % BLOCKS_A_ROW) * BLOCK
  const y = Math.floor(block / BLOCKS_A_ROW) * BLOCK
  return cellsIn({ x, y, width: BLOCK, height: BLOCK })
}

export function packFog(world: World): PackedFog {
  const packed: Record<string, number[]> = {}
  for (const block of gridOf(world).blocks) {
    const rows = new Array<number>(BLOCK).fill(0)
    for (const cell of cellsOfBlock(block)) {
      if (isRevealed(world, cell)) rows[cell.y % BLOCK] |= 1 << (cell.x % BLOCK)
    }
    packed[block] = rows
  }
  return packed
}

export function unpackFog(world: World, packed: PackedFog): void {
  for (const [block, rows] of Object.entries(packed)) {
    for (const cell of cellsOfBlock(Number(block))) {
      if ((rows[cell.y % BLOCK] >> (cell.x % BLOCK)) & 1) lift(world, cell)
    }
  }
}
