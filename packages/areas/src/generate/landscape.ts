import type { Cell } from '../area/area.ts'
import type { Biome } from './biomes.ts'
import { BORDER, type Canvas } from './canvas.ts'
import type { Chance } from './chance.ts'
import type { Route } from './route.ts'

const CLEAR = { symbol: '.', over: 'T#' }
const WATER = { symbol: '~' }
const POND_TRIES = 40
const MOST_PONDS = 2
/** A side path is paved for this many cells, and goes on as a ride through the grass. */
const SPUR_PAVING = 5

function clearLand(canvas: Canvas, { road, bends, spurs }: Route, chance: Chance): void {
  for (const { x, y } of road) canvas.blob({ x: x + 0.5, y: y + 0.5 }, 3.2, 3.2, CLEAR)
  for (const bend of bends) canvas.blob(bend, chance.between(5, 7), chance.between(5, 6), CLEAR)
  for (const cell of spurs.flatMap(({ cells }) => cells)) canvas.blob(cell, 2.6, 2.2, CLEAR)
  canvas.blob({ x: 7, y: road[0].y - 2 }, 7, 5, CLEAR)
}

function pourRiver(canvas: Canvas, { ford }: Route, chance: Chance): void {
  for (const step of [-1, 1]) {
    let offset = 0
    let drift = 0
    for (let y = ford.y; y >= 0 && y < canvas.height; y += step) {
      const centre = { x: ford.x + 0.5 + offset, y }
      canvas.blob(centre, 1.6, 1.6, WATER)
      if (Math.abs(y - ford.y) < 9) canvas.blob(centre, 4.5, 2, CLEAR)
      if (y % 3 === 0) drift = chance.pick([-0.5, 0.5])
      offset = Math.max(-1, Math.min(1, offset + drift))
    }
  }
}

function gapBetween(cell: Cell, others: readonly Cell[]): number {
  return Math.min(...others.map(({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y))))
}

/** Ponds lie within sight of the road, and clear of every path and of the forecourt. */
function pourPonds(canvas: Canvas, { road, spurs }: Route, chance: Chance): void {
  const paths = [...road, ...spurs.flatMap(({ cells }) => cells)]
  const ponds: Cell[] = []
  for (let tries = 0; tries < POND_TRIES && ponds.length < MOST_PONDS; tries++) {
    const centre = {
      x: chance.between(18, canvas.width - 8),
      y: chance.between(7, canvas.height - 8),
    }
    const apart = gapBetween(centre, paths) >= 6 && gapBetween(centre, ponds) >= 10
    if (!apart || gapBetween(centre, road) > 8) continue
    ponds.push(centre)
    canvas.blob(centre, 6.5, 5.5, CLEAR)
    canvas.blob(centre, 3.6, 2.8, WATER)
  }
}

function pourSea(canvas: Canvas, { road }: Route, chance: Chance): void {
  const bays = Array.from({ length: Math.ceil(canvas.width / 6) + 1 }, (_, index) => {
    const near = road.filter(({ x }) => Math.abs(x - index * 6) <= 6)
    const reach = canvas.height - Math.max(...near.map(({ y }) => y)) - chance.between(5, 8)
    return { centre: { x: index * 6, y: canvas.height }, reach: Math.max(reach, 4) }
  })
  for (const { centre, reach } of bays) canvas.blob(centre, 9, reach + 5, { symbol: ',' })
  for (const { centre, reach } of bays) canvas.blob(centre, 6, reach, WATER)
}

/** Lets rivers and the sea run on past the edge. */
function spillOver(canvas: Canvas): void {
  const inside = (value: number, size: number): number =>
    Math.max(BORDER, Math.min(size - BORDER - 1, value))
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      if (canvas.at(inside(x, canvas.width), inside(y, canvas.height)) === '~')
        canvas.set(x, y, '~')
    }
  }
}

/** Water and cliffs that are a single cell thick cannot be drawn with proper edges. */
function wearAway(canvas: Canvas, symbols: string): void {
  for (let y = BORDER; y < canvas.height - BORDER; y++) {
    for (let x = BORDER; x < canvas.width - BORDER; x++) {
      const symbol = canvas.at(x, y) ?? '?'
      if (!symbols.includes(symbol)) continue
      const inSquare = [0, 1, 2, 3].some((corner) =>
        canvas.holdsOnly(
          { x: x - (corner % 2), y: y - (corner >> 1), width: 2, height: 2 },
          symbol,
        ),
      )
      if (!inSquare) canvas.set(x, y, '.')
    }
  }
}

function pave(canvas: Canvas, x: number, y: number): void {
  canvas.set(x, y, '~='.includes(canvas.at(x, y) ?? '?') ? '=' : ':')
}

const POUR = { river: pourRiver, ponds: pourPonds, sea: pourSea }

/** Paints the land, then the water, and the paths last, so that nothing can cut them. */
export function shapeLand(canvas: Canvas, route: Route, biome: Biome, chance: Chance): void {
  clearLand(canvas, route, chance)
  for (const { nook } of route.spurs) canvas.blob(nook, chance.between(4, 7), 3.6, CLEAR)
  POUR[biome.water](canvas, route, chance)
  spillOver(canvas)
  for (const { nook } of route.spurs) canvas.blob(nook, 3.4, 2.6, { symbol: ',', over: '~' })
  wearAway(canvas, '~#')
  for (const { x, y } of route.road) {
    for (const corner of [0, 1, 2, 3]) pave(canvas, x + (corner % 2), y + (corner >> 1))
  }
  for (const { cells } of route.spurs) {
    cells.forEach(({ x, y }, index) => {
      if (index < SPUR_PAVING || canvas.at(x, y) === '~') pave(canvas, x, y)
    })
  }
}
