import type { Cell, Direction, Rect } from '@tallgrass/areas'
import type { GameEvent, View } from '@tallgrass/engine'
import { distance, HIDDEN } from '@tallgrass/overworld'
import type { Sight } from '../autoplay/policy.ts'
import { Atlas, type Spot } from './atlas.ts'
import { findRoute, isWild, type Route, type Wish } from './find-route.ts'

/** Things that move are looked for this far around the trainer, at every step. */
const GLANCE = 3
/** The steps that it adds to a route to keep out of a battle. */
const DETOUR = 8
const EVERYTHING: Rect = { x: 0, y: 0, width: 512, height: 512 }

function boundsOf(cells: readonly Cell[], centre: Cell): Rect {
  const xs = [centre.x - GLANCE, centre.x + GLANCE, ...cells.map(({ x }) => x)]
  const ys = [centre.y - GLANCE, centre.y + GLANCE, ...cells.map(({ y }) => y)]
  // A map may reveal more cells at once than a call takes arguments.
  const [x, y] = [xs, ys].map((all) => all.reduce((a, b) => Math.min(a, b)))
  const [right, bottom] = [xs, ys].map((all) => all.reduce((a, b) => Math.max(a, b)))
  return { x, y, width: right - x + 1, height: bottom - y + 1 }
}

/** Keeps the bot's charts current, and walks its routes. */
export class Explorer {
  readonly atlas = new Atlas()
  private here: Spot | undefined
  private route: Route | undefined
  private uncovered: Cell[] = []
  private arrived = true
  /** The exit that was stepped on since the last look. */
  private gateway: Cell | undefined

  /** Any meeting may have changed what is worth doing, so it ends the route. */
  hear(event: GameEvent): void {
    if (event.type === 'revealed') this.uncovered = this.uncovered.concat(event.cells)
    if (event.type === 'entered') this.arrived = true
    if (event.type === 'met' || event.type === 'entered') this.route = undefined
    if (event.type === 'met' && event.encounter === 'exit') this.gateway = event.thing
    if (event.type === 'met' && event.encounter === 'finish') this.atlas.clear()
  }

  /** Looks at as little of the area as may have changed. */
  look(sight: Sight): View {
    const before = this.here
    const view = sight.view(before && !this.arrived ? boundsOf(this.uncovered, before) : EVERYTHING)
    if (!view.area) return view
    const chart = this.atlas.chartOf(view.area)
    chart.copy(view.area)
    this.here = { chart, x: view.trainer.x, y: view.trainer.y }
    if (before && this.gateway) {
      before.chart.noteWay(this.gateway, this.here)
      chart.noteWay(this.here, before)
    }
    this.uncovered = []
    this.arrived = false
    this.gateway = undefined
    return view
  }

  /** Sets out for the nearest cell that is wished for, and returns whether there is one. */
  headFor(wish: Wish, longest?: number): boolean {
    this.route = this.here && findRoute(this.here, wish, { longest })
    return this.route !== undefined
  }

  /** The next step of the route, unless it is over or its goal has changed. */
  step(): Direction | undefined {
    const { route, here } = this
    if (!route || !here) return undefined
    const { goal, site } = route
    const unchanged = site
      ? goal.chart.siteAt(goal)?.key === site.key
      : goal.chart.symbolAt(goal) === HIDDEN
    if (!unchanged) return undefined
    this.route = this.detour(here, route) ?? route
    return this.route.steps.pop()
  }

  /** A way round whatever has stepped into the route, if something has and the way is short. */
  private detour(here: Spot, { steps, goal }: Route): Route | undefined {
    const ahead = steps.length > 1 ? here.chart.stepFrom(here, steps[steps.length - 1]) : undefined
    const obstacle = ahead && here.chart.siteAt(ahead)
    if (!obstacle?.solid && !isWild(obstacle)) return undefined
    const isGoal: Wish = (_site, spot) => spot.chart === goal.chart && distance(spot, goal) === 0
    return findRoute(here, isGoal, { longest: steps.length + DETOUR, wary: true })
  }
}
