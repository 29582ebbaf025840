import { type Cell, type Rect, TERRAIN } from '@tallgrass/areas'
import type { View } from '@tallgrass/engine'
import { type AreaView, bearing, HIDDEN, type ThingView } from '@tallgrass/overworld'

/** The most cells shown, across and down: with a space between them they fit 80 columns. */
const WINDOWS = { plots: { width: 40, height: 40 }, tiles: { width: 21, height: 13 } }
const LETTERLESS = '!'
const TRAINER_ON_TILES = '@'

function windowOf({ width, height, style }: AreaView, trainer: Cell): Rect {
  const size = WINDOWS[style]
  const slide = (centre: number, span: number, whole: number): number =>
    Math.max(0, Math.min(centre - Math.floor(span / 2), whole - span))
  return {
    x: slide(trainer.x, size.width, width),
    y: slide(trainer.y, size.height, height),
    width: Math.min(size.width, width),
    height: Math.min(size.height, height),
  }
}

function isAt(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y
}

function isIn({ x, y, width, height }: Rect, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height
}

function terrainAt({ terrain, window }: AreaView, { x, y }: Cell): string {
  return terrain[y - window.y][x - window.x]
}

function drawRows(rect: Rect, symbolAt: (cell: Cell) => string): string[][] {
  return Array.from({ length: rect.height }, (_, row) =>
    Array.from({ length: rect.width }, (_, column) =>
      symbolAt({ x: rect.x + column, y: rect.y + row }),
    ),
  )
}

/** A letter that is also a kind of terrain, or the mark of a hidden cell, would mislead. */
function symbolOf({ letter }: ThingView, style: AreaView['style']): string {
  const isTaken = style === 'tiles' ? letter && letter in TERRAIN : letter === 'x'
  return !letter || isTaken ? LETTERLESS : letter
}

function plotSymbol(area: AreaView, cell: Cell): string {
  const terrain = terrainAt(area, cell)
  if (terrain === HIDDEN) return 'x'
  if (TERRAIN[terrain].blocks) return '#'
  return isAt(cell, area.start) ? 's' : 'n'
}

function legendOf(rows: readonly string[][]): string {
  const shown = new Set(rows.flat())
  const kinds = Object.entries(TERRAIN).filter(([symbol]) => shown.has(symbol))
  const names = kinds.map(([symbol, { name }]) => `${symbol} ${name}`)
  return [`${TRAINER_ON_TILES} you`, `${HIDDEN} unseen`, ...names].join('   ')
}

/** The part of the area around the trainer, and whatever its symbols leave unsaid. */
export function mapLines({ area, trainer }: View): string[] {
  if (!area) return []
  const { style } = area
  const rect = windowOf(area, trainer)
  const things = area.things.filter((thing) => isIn(rect, thing))
  const rows = drawRows(rect, (cell) => {
    if (isAt(cell, trainer)) return style === 'plots' ? '*' : TRAINER_ON_TILES
    const thing = things.findLast((one) => isAt(one, cell))
    if (thing) return symbolOf(thing, style)
    return style === 'plots' ? plotSymbol(area, cell) : terrainAt(area, cell)
  })
  const isWhole = rect.width === area.width && rect.height === area.height
  const where = `${area.name}, row ${trainer.y}, column ${trainer.x}`
  const explained = things.filter(
    (thing) => style === 'tiles' || symbolOf(thing, style) === LETTERLESS,
  )
  return [
    'Map:',
    ...rows.map((row) => row.join(' ')),
    ...(style === 'tiles' ? [legendOf(rows)] : []),
    ...explained.map((one) => `${symbolOf(one, style)} ${one.label}: ${bearing(trainer, one)}`),
    ...(style === 'plots' && isWhole ? [] : [where]),
  ]
}
