import type { Cell } from '@tallgrass/areas'
import { emit, store, type World } from '@tallgrass/engine'
import { currentVisit, Visit } from '../area/visits.ts'
import { cellsIn, gridOf, Revealed, terrainAt, terrainKindAt, tileAt } from './grid.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    /** `terrain` holds the symbol of each cell. */
    revealed: { cells: readonly Cell[]; terrain: string }
  }
}

/** Revealed cells are saved in square blocks, and a block with none is left out. */
const BLOCK = 16
const BLOCKS_A_ROW = 32
const DIGITS_A_ROW = 4

/** For each block's number, its rows as bit masks, each in four hexadecimal digits. */
export type PackedFog = Readonly<Record<string, string>>

export function packRows(rows: readonly number[]): string {
  return rows.map((row) => row.toString(16).padStart(DIGITS_A_ROW, '0')).join('')
}

function unpackRows(block = ''): number[] {
  const digitsOf = (row: number): string =>
    block.slice(row * DIGITS_A_ROW, (row + 1) * DIGITS_A_ROW)
  return Array.from({ length: BLOCK }, (_, row) => Number.parseInt(digitsOf(row), 16) || 0)
}

function packedFog(world: World): PackedFog {
  return (store(world, Visit).fog[currentVisit(world)] ?? {}) as PackedFog
}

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

function uncover(world: World, cell: Cell): boolean {
  const tile = tileAt(world, cell)
  const { seen } = store(world, Revealed)
  if (!tile || seen[tile]) return false
  seen[tile] = 1
  return true
}

function record(world: World, cells: readonly Cell[]): void {
  const fog = { ...packedFog(world) }
  const blocks = new Map<number, number[]>()
  for (const { x, y } of cells) {
    const block = Math.floor(y / BLOCK) * BLOCKS_A_ROW + Math.floor(x / BLOCK)
    const rows = blocks.get(block) ?? unpackRows(fog[block])
    rows[y % BLOCK] |= 1 << (x % BLOCK)
    blocks.set(block, rows)
  }
  for (const [block, rows] of blocks) fog[block] = packRows(rows)
  store(world, Visit).fog[currentVisit(world)] = fog
}

/** Lifts the fog from these cells. */
export function reveal(world: World, cells: readonly Cell[]): void {
  const fresh = cells.filter((cell) => uncover(world, cell))
  if (fresh.length === 0) return
  record(world, fresh)
  const terrain = fresh.map((cell) => terrainAt(world, cell)).join('')
  emit(world, { type: 'revealed', cells: fresh, terrain })
}

/** Whether nothing opaque lies on the straight line between two cells. */
export function canSee(world: World, from: Cell, to: Cell): boolean {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  for (let step = 1; step < steps; step++) {
    const x = from.x + Math.round(((to.x - from.x) * step) / steps)
    const y = from.y + Math.round(((to.y - from.y) * step) / steps)
    if (terrainKindAt(world, { x, y })?.opaque) return false
  }
  return true
}

/** Lifts the fog from the current area's tiles as far as its Visit remembers. */
export function unpackFog(world: World): void {
  for (const [block, packed] of Object.entries(packedFog(world))) {
    const rows = unpackRows(packed)
    const x = (Number(block) % BLOCKS_A_ROW) * BLOCK
    const y = Math.floor(Number(block) / BLOCKS_A_ROW) * BLOCK
    for (const cell of cellsIn({ x, y, width: BLOCK, height: BLOCK })) {
      if ((rows[cell.y % BLOCK] >> (cell.x % BLOCK)) & 1) uncover(world, cell)
    }
  }
}
