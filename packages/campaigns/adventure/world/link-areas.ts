import { type Cell, DIRECTIONS } from 'tallgrass/campaign'
import { type AreaPlan, type Gate, site } from './plan.ts'
import { buildingsOf } from './scenery.ts'
import type { AdventureArea, AdventureSite } from './sites.ts'

function cellsOf({ x, y, heading, cave }: Gate): Cell[] {
  if (cave) return [{ x, y }]
  const beside = DIRECTIONS[heading].x === 0 ? { x: x + 1, y } : { x, y: y + 1 }
  return [{ x, y }, beside]
}

/** The cells on which one arrives through a gate. */
function arrivalsAt(gate: Gate): Cell[] {
  const step = DIRECTIONS[gate.heading]
  return cellsOf(gate).map(({ x, y }) => ({ x: x - step.x, y: y - step.y }))
}

/** The anchor at which one arrives from an area. A road has a second lane. */
export function anchorFrom(id: string, lane = 0): string {
  return lane === 0 ? `from-${id}` : `from-${id}-${lane + 1}`
}

function anchorsOf({ gates }: AreaPlan): Record<string, Cell> {
  return Object.fromEntries(
    gates.flatMap((gate) =>
      arrivalsAt(gate).map((cell, lane) => [anchorFrom(gate.to, lane), cell]),
    ),
  )
}

/** A gate to an area without a plan, the Frontier, leads to that area's start. */
function exitsOf(gate: Gate, from: string, plans: readonly AreaPlan[]): AdventureSite[] {
  const target = plans.find(({ id }) => id === gate.to)
  const look = gate.cave ? { sprite: 'cave-mouth' } : {}
  return cellsOf(gate).map(({ x, y }, lane) => {
    const anchor = anchorFrom(
      from,
      target && anchorFrom(from, lane) in anchorsOf(target) ? lane : 0,
    )
    return site('exit', x, y, { to: target ? `${gate.to}#${anchor}` : gate.to, ...look })
  })
}

function build(plan: AreaPlan, plans: readonly AreaPlan[]): AdventureArea {
  const { id, name, theme, terrain, start, gates, decor, sites, ...properties } = plan
  const rows = terrain.trim().split(/\r?\n/)
  return {
    id,
    name,
    theme,
    style: 'tiles',
    width: rows[0].length,
    height: rows.length,
    start: start ?? arrivalsAt(gates[0])[0],
    anchors: anchorsOf(plan),
    terrain: rows,
    objects: [...gates.flatMap((gate) => exitsOf(gate, id, plans)), ...sites],
    decor: [...decor, ...buildingsOf(sites)],
    properties: { scatter: false, ...properties },
  }
}

/** Turns plans into areas whose exits lead to each other. */
export function linkAreas(plans: readonly AreaPlan[]): AdventureArea[] {
  return plans.map((plan) => build(plan, plans))
}
