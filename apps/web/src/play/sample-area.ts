import type { AreaView, ThingView } from '@tallgrass/overworld'

const TYPES: Readonly<Record<string, string>> = { w: 'wild', P: 'person', D: 'door' }

/** For tests: an area from rows of terrain, with wild sites (`w`), solid people (`P`) and doors (`D`). */
export function sampleArea(...rows: string[]): AreaView {
  const things = rows.flatMap((row, y) =>
    [...row.matchAll(/[wPD]/g)].map(({ 0: letter, index: x }): ThingView => {
      const solid = letter === 'P'
      const type = TYPES[letter]
      return {
        key: y * row.length + x,
        x,
        y,
        type,
        label: type,
        sprite: type,
        facing: 'south',
        solid,
      }
    }),
  )
  const size = { width: rows[0].length, height: rows.length }
  return {
    ...size,
    key: 1,
    id: 'sample',
    name: 'Sample',
    start: { x: 0, y: 0 },
    style: 'tiles',
    theme: 'meadow',
    window: { x: 0, y: 0, ...size },
    terrain: rows.map((row) => row.replace(/[wPD]/g, '.')),
    decor: [],
    things,
  }
}
