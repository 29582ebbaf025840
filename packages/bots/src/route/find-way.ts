import type { World } from '@tallgrass/engine'
import { badgesOf } from '@tallgrass/gameplay'
import { holds } from '@tallgrass/gameplay/story'
import { FieldAbilities, findArea, positionOf } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Chart, type Spot, type Thing } from '../explore/chart.ts'
import { WILD } from '../explore/roles.ts'
import { routeTo, type Step, type Ways, walkFrom } from '../explore/walk.ts'

const DOORS = ['door', 'exit']

/** What a way may go through besides open ground, the least troublesome first. */
const LICENCES = ['nothing', 'hazards', 'boulders'] as const
type Licence = (typeof LICENCES)[number]

/** Finds ways across the whole game. A map counts as it is drawn, until it has been seen. */
export class WayFinder {
  private readonly world: World
  private readonly charts = new Map<string, Chart>()

  constructor(world: World) {
    this.world = world
  }

  get here(): Spot {
    const { world } = this
    const chart = new Chart(world)
    this.charts.set(chart.area.id, chart)
    return { chart, ...positionOf(world, trainerOf(world)) }
  }

  /**
   * The steps to the nearest that passes the test. It goes round wild Pokémon and terrain that runs
   * code if it can. It pushes a boulder, which may not budge, only when there is no other way.
   */
  find(isGoal: (step: Step) => boolean, longest = Infinity, isLocal = false): Step[] | undefined {
    const { here } = this
    for (const licence of LICENCES) {
      for (const step of walkFrom(here, this.ways(licence, isLocal))) {
        if (step.count > longest) break
        if (isGoal(step)) return routeTo(step).reverse()
      }
    }
    return undefined
  }

  private isOpen({ properties: { needs, badges = 0 } }: Thing): boolean {
    return badgesOf(this.world) >= Number(badges) && (!needs || holds(this.world, `${needs}`))
  }

  private beyond({ properties: { to, x, y, arrive } }: Thing): Spot {
    const [id, anchor = `${arrive}`] = `${to}`.split('#')
    const chart = this.charts.get(id) ?? new Chart(this.world, findArea(this.world, id))
    this.charts.set(id, chart)
    const given = x !== undefined && y !== undefined && { x: Number(x), y: Number(y) }
    return { chart, ...(given || (chart.area.anchors?.[anchor] ?? chart.area.start)) }
  }

  private givesWay(thing: Thing, licence: Licence): boolean {
    if (thing.type === 'guard') return this.isOpen(thing)
    const mayPush = thing.type === 'boulder' && licence === 'boulders'
    return mayPush && FieldAbilities.of(this.world)(this.world, 'push')
  }

  private ways(licence: Licence, isLocal: boolean): Ways {
    const isCareful = licence === 'nothing'
    return ({ chart }, _direction, { to, thing, isOneWay }) => {
      if (isLocal && isOneWay) return []
      if (!thing) return isCareful && chart.terrainAt(to)?.onStep ? [] : undefined
      if (DOORS.includes(thing.type))
        return !isLocal && this.isOpen(thing) ? [{ to: this.beyond(thing), answers: [] }] : []
      if (!thing.solid) return isCareful && WILD.has(thing.type) ? [] : undefined
      const past = { chart, x: thing.x, y: thing.y }
      return this.givesWay(thing, licence) ? [{ to: past, answers: [] }] : []
    }
  }
}
