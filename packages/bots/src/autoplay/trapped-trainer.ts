import { type Cell, DIRECTIONS, type Direction, landing, TERRAIN } from '@tallgrass/areas'
import type { View } from '@tallgrass/engine'
import { HIDDEN } from '@tallgrass/overworld'

const WAYS = Object.keys(DIRECTIONS) as Direction[]

/** Whether the trainer has seen all that can be walked to, and it holds no site, nor the start. */
export function isPenned({ area, trainer }: View): boolean {
  if (!area) return false
  const { window, terrain, width, height } = area
  const keyOf = ({ x, y }: Cell): number => y * width + x
  const symbolAt = ({ x, y }: Cell): string | undefined => {
    if (x < 0 || y < 0 || x >= width || y >= height) return undefined
    return terrain[y - window.y]?.[x - window.x] ?? HIDDEN
  }
  // Whoever is on water has the means to cross it.
  if (TERRAIN[symbolAt(trainer) ?? '']?.needs) return false
  const sites = area.things.filter(({ type }) => type)
  const hopes = new Set([area.start, ...sites].map(keyOf))
  const reached = new Map<number, Cell>([[keyOf(trainer), trainer]])
  for (const [key, cell] of reached) {
    if (hopes.has(key)) return false
    for (const way of WAYS) {
      const next = landing((at) => symbolAt(at)?.replace(HIDDEN, '.'), cell, way)
      if (!next) continue
      if (symbolAt(next) === HIDDEN) return false
      reached.set(keyOf(next), next)
    }
  }
  return true
}
