import { type Area, sitesOf } from './area.ts'

export interface AreaSummary {
  readonly kind: 'area'
  readonly width: number
  readonly height: number
  /** Counted from 0 at the top left. */
  readonly start: { readonly row: number; readonly column: number }
  /** How many sites each encounter type has. */
  readonly encounters: Readonly<Record<string, number>>
  readonly layers: readonly { readonly name: string; readonly tiles: number }[]
}

export function summarize(area: Area): AreaSummary {
  const counts = new Map<string, number>()
  for (const { type } of sitesOf(area)) counts.set(type, (counts.get(type) ?? 0) + 1)
  return {
    kind: 'area',
    width: area.width,
    height: area.height,
    start: { row: area.start.y, column: area.start.x },
    encounters: Object.fromEntries(counts),
    layers: (area.artwork?.layers ?? []).map(({ name, tiles }) => ({ name, tiles })),
  }
}
