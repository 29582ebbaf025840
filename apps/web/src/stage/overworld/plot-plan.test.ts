import type { Cell } from '@tallgrass/areas'
import { TERRAIN } from '@tallgrass/areas'
import { expect, it } from 'vitest'
import { drawFrames } from '../../../../../assets/art/frames.ts'
import { CROSSING, PLOT, type PlotKind, type PlotPlan, planPlot, STAND } from './plot-plan.ts'

const frames = drawFrames()
const SIZE = { x: 9, y: 9 }
const CELLS = Array.from({ length: 81 }, (_, index) => ({ x: index % 9, y: Math.floor(index / 9) }))
const KINDS: PlotKind[] = ['scenery', 'start', 'city', 'grass', 'gate']
/** A walker's feet are eight pixels wide. */
const LANES: Cell[] = Array.from({ length: PLOT }, (_, along) => [
  { x: CROSSING.x - 4, y: along },
  { x: CROSSING.x + 3, y: along },
  { x: along, y: CROSSING.y },
]).flat()

function symbolsAt({ patches }: PlotPlan, { x, y }: Cell): string[] {
  return patches.flatMap((patch) => patch.rows[(y - patch.y) >> 4]?.[(x - patch.x) >> 4] ?? [])
}

/** Only the lower half of a prop stands on the ground; a walker may pass behind the rest. */
function blocked(plan: PlotPlan, point: Cell): boolean {
  const inProp = plan.props.some(({ frame, x, y }) => {
    const picture = frames[frame]
    const pixel = picture.at(point.x - x + picture.width / 2, point.y - y + picture.height)
    return point.y >= y - picture.height / 2 && !'.-'.includes(pixel)
  })
  return inProp || symbolsAt(plan, point).some((symbol) => TERRAIN[symbol].blocks)
}

it.each(KINDS)('keeps both lanes of a %s plot clear', (kind) => {
  for (const cell of CELLS) {
    const plan = planPlot(kind, cell, 7, SIZE)
    expect(LANES.filter((point) => blocked(plan, point))).toEqual([])
  }
})

it('leaves room among the scenery for a person, off both lanes', () => {
  expect(CELLS.filter((cell) => blocked(planPlot('scenery', cell, 7, SIZE), STAND))).toEqual([])
  expect(STAND.x - CROSSING.x).toBeGreaterThanOrEqual(16)
  expect(CROSSING.y - STAND.y).toBeGreaterThanOrEqual(12)
})

it('changes nothing but the tall grass when that has gone', () => {
  for (const cell of CELLS) {
    const { patches, props } = planPlot('grass', cell, 7, SIZE)
    const mown = patches.filter(({ rows }) => !rows.join('').includes('"'))
    expect(planPlot('scenery', cell, 7, SIZE)).toEqual({ patches: mown, props })
  }
})

it('carries a trail across a border from both sides or from neither', () => {
  const trail = (cell: Cell, point: Cell): boolean =>
    symbolsAt(planPlot('scenery', cell, 7, SIZE), point).includes(':')
  for (const { x, y } of CELLS) {
    expect(trail({ x, y }, { ...CROSSING, x: PLOT - 1 })).toBe(
      x < 8 && trail({ x: x + 1, y }, { ...CROSSING, x: 0 }),
    )
    expect(trail({ x, y }, { ...CROSSING, y: PLOT - 1 })).toBe(
      y < 8 && trail({ x, y: y + 1 }, { ...CROSSING, y: 0 }),
    )
  }
})

it('varies the scenery from plot to plot', () => {
  const plans = CELLS.map((cell) => JSON.stringify(planPlot('scenery', cell, 7, SIZE)))
  expect(new Set(plans).size).toBeGreaterThan(70)
})
