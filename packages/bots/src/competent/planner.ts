import type { GameEvent, View } from '@tallgrass/engine'
import type { ThingView } from '@tallgrass/overworld'
import { fitnessOf } from './choices.ts'
import type { Explorer } from './explorer.ts'
import type { Wish } from './find-route.ts'
import { isWorthCatching } from './supplies.ts'

const HEALERS = ['hospital', 'home', 'city']
const WILD = ['wild-pokemon', 'wild']
const BOSSES = ['gym', 'champion']
/** Worth one visit each. A lost battle makes a trainer worth another. */
const ERRANDS = ['item', 'villager', 'shop', 'hospital', 'city', 'trainer', 'rematch', 'rival']

/** It turns back to heal below this share of the party's HP, or takes a short walk below the second. */
const WORN_OUT = 0.45
const TIRED = 0.8
const SHORT_WALK = 25
/** After losing to a trainer, it wins this many wild battles before it tries again. */
const PRACTICE = 2
/** How many wild Pokémon it goes after for the party, in each area. */
const HUNTS_AN_AREA = 3

function ofType(types: readonly string[]): Wish {
  return (site) => types.includes(site?.type ?? '')
}

/** Decides where to go next. */
export class Planner {
  private readonly explorer: Explorer
  /** The keys of the sites that it has dealt with. */
  private readonly done = new Set<number>()
  private readonly hunts = new Map<number, number>()
  private meeting: ThingView | undefined
  private practice = 0
  /** It has not battled since it last healed, so its PP are full too. */
  private rested = true
  private area = 0

  constructor(explorer: Explorer) {
    this.explorer = explorer
  }

  hear(event: GameEvent): void {
    if (event.type === 'met') {
      this.meeting = event.thing
      this.done.add(event.thing.key)
      if (HEALERS.includes(event.encounter)) this.rested = true
    }
    if (event.type === 'battleEnded' && this.meeting) this.afterBattle(this.meeting, event.outcome)
  }

  /** Starts the explorer on the most pressing route, and returns whether there is any. */
  plan(view: View): boolean {
    const { explorer } = this
    const fitness = fitnessOf(view)
    this.area = view.area?.key ?? 0
    if (
      fitness < TIRED &&
      explorer.headFor(ofType(HEALERS), fitness < WORN_OUT ? Infinity : SHORT_WALK)
    ) {
      return true
    }
    if (this.practice > 0 && explorer.headFor(ofType(WILD))) return true
    if (explorer.headFor((site) => !site || this.isErrand(site, view))) return true
    const isBoss = (site?: ThingView): boolean => !!site && this.isOpen(site, BOSSES)
    if (explorer.atlas.sitesWhere(isBoss).length > 0) {
      if ((!this.rested && explorer.headFor(ofType(HEALERS))) || explorer.headFor(isBoss))
        return true
    }
    return (
      explorer.headFor((site, spot) => site?.type === 'exit' && !spot.chart.wayFrom(spot)) ||
      explorer.headFor((site) => !!site && this.isOpen(site, ['guard'])) ||
      explorer.headFor(ofType(['finish'])) ||
      explorer.headFor(ofType(WILD))
    )
  }

  private isOpen({ type = '', key }: ThingView, types: readonly string[]): boolean {
    return types.includes(type) && !this.done.has(key)
  }

  private isErrand(site: ThingView, view: View): boolean {
    const { sprite } = site
    if (!this.isOpen(site, WILD)) return this.isOpen(site, ERRANDS)
    const species = typeof sprite === 'object' && 'species' in sprite ? sprite.species : 0
    return (
      species > 0 &&
      (this.hunts.get(this.area) ?? 0) < HUNTS_AN_AREA &&
      isWorthCatching(view, species)
    )
  }

  private afterBattle({ key, type = '' }: ThingView, outcome: string): void {
    this.rested = false
    if (WILD.includes(type)) {
      this.practice--
      this.hunts.set(this.area, (this.hunts.get(this.area) ?? 0) + 1)
    } else if (outcome !== 'won') {
      this.done.delete(key)
      this.practice = PRACTICE
    } else if (BOSSES.includes(type)) {
      // A new badge may move a guard.
      for (const guard of this.explorer.atlas.sitesWhere((site) => site.type === 'guard')) {
        this.done.delete(guard.key)
      }
    }
  }
}
