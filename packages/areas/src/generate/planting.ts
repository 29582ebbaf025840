import type { Cell } from '../area/area.ts'
import type { Biome } from './biomes.ts'
import type { Canvas } from './canvas.ts'
import type { Chance } from './chance.ts'
import { type Ground, grown, spot } from './ground.ts'
import { FORECOURT, type Route } from './route.ts'

const TALL_GRASS = { symbol: '"', over: '.' }

export function sowTallGrass(canvas: Canvas, { road, spurs }: Route, chance: Chance): void {
  for (const { nook } of spurs) {
    canvas.blob({ x: nook.x + chance.pick([-2, 2]), y: nook.y }, 3.5, 2.4, TALL_GRASS)
  }
  for (let index = FORECOURT; index < road.length - 4; index += chance.between(6, 9)) {
    const { x, y } = road[index]
    const centre = { x: x + chance.pick([-2, 3]), y: y + chance.pick([-2, 3]) }
    canvas.blob(centre, chance.between(2, 3) + 0.5, 2.4, TALL_GRASS)
  }
}

/** Breaks up the bare ground among `cells` with copses, stones and flowers. */
export function strew(
  canvas: Canvas,
  ground: Ground,
  cells: readonly Cell[],
  biome: Biome,
  chance: Chance,
): void {
  for (const cell of cells) {
    if (!canvas.holdsOnly(grown(spot(cell), 1), '.')) continue
    const copse = { ...cell, width: 2, height: 2 }
    const symbol = chance.pick([...biome.litter])
    if (symbol === '*') {
      canvas.blob({ x: cell.x + 0.4, y: cell.y + 0.3 }, 1.5, 1.1, { symbol, over: '.' })
    } else if (symbol === 'T' && ground.claim(copse, '.')) {
      canvas.box(copse, { symbol })
    } else if (ground.claim(spot(cell), '.')) {
      canvas.set(cell.x, cell.y, symbol)
    }
  }
}
