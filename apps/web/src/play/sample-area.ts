import type { AreaView, ThingView } from '@tallgrass/overworld'

/** For tests: an area from rows of terrain, in which `w` is a wild site and `P` a solid person. */
export function sampleArea(...rows: string[]): AreaView {
  const things = rows.flatMap((row, y) =>
    [...row.matchAll(/[wP]/g)].map(({ 0: letter, index: x }): ThingView => {
      const solid = letter === 'P'
      const type = solid ? 'person' : 'wild'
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
    terrain: rows.map((row) => row.replace(/[wP]/g, '.')),
    decor: [],
    things,
  }
}
