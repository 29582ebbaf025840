import { type Cell, DIRECTIONS } from '@tallgrass/areas'
import { type AreaPlan, type Gate, site } from './plan.ts'
import { buildingsOf } from './scenery.ts'
import type { AdventureArea, AdventureSite } from './sites.ts'

function cellsOf({ x, y, heading, cave }: Gate): Cell[] {
  if (cave) return [{ x, y }]
  const beside = DIRECTIONS[heading].x === 0 ? { x: x + 1, y } : { x, y: y + 1 }
  return [{ x, y }, beside]
}

/** The cells on which one arrives through a gate. */
export function arrivalsAt(gate: Gate): Cell[] {
  const step = DIRECTIONS[gate.heading]
  return cellsOf(gate).map(({ x, y }) => ({ x: x - step.x, y: y - step.y }))
}

export function gateTo(plan: AreaPlan, id: string): Gate {
  const gate = plan.gates.find(({ to }) => to === id)
  if (!gate) throw new Error(`The area "${plan.id}" has no gate that leads to "${id}".`)
  return gate
}

/** A gate to an area without a plan, the Frontier, leads to that area's start. */
function exitsOf(gate: Gate, from: string, plans: readonly AreaPlan[]): AdventureSite[] {
  const target = plans.find(({ id }) => id === gate.to)
  const arrivals = target ? arrivalsAt(gateTo(target, from)) : []
  const look = gate.cave ? { sprite: 'cave-mouth' } : {}
  return cellsOf(gate).map(({ x, y }, lane) =>
    site('exit', x, y, { to: gate.to, ...(arrivals[lane] ?? arrivals[0]), ...look }),
  )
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
