import { type Cell, DIRECTIONS, type Direction } from '@tallgrass/areas'
import { pick, TOWNSFOLK } from '@tallgrass/art'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { Actor } from './actor.ts'
import { Glimpse } from './glimpse.ts'
import type { Land, MapContext } from './land.ts'

/** An exit's arrow points to the nearest edge of the area. */
function outwards({ x, y }: Cell, { width, height }: AreaView): Direction {
  const gaps: [Direction, number][] = [
    ['north', y],
    ['south', height - 1 - y],
    ['west', x],
    ['east', width - 1 - x],
  ]
  return gaps.reduce((nearest, gap) => (gap[1] < nearest[1] ? gap : nearest))[0]
}

/** Everyone and everything that stands in one area, by key. */
export class Actors {
  private readonly byKey = new Map<number, Actor>()
  /** Where each thing was first seen, which settles what a `person` looks like. */
  private readonly homes = new Map<number, Cell>()
  private readonly context: MapContext
  private readonly land: Land
  private readonly glimpse: Glimpse
  private player?: Actor

  constructor(context: MapContext, land: Land) {
    this.context = context
    this.land = land
    this.glimpse = new Glimpse(context)
  }

  get(key: number): Actor | undefined {
    return this.byKey.get(key)
  }

  show(area: AreaView, trainer: ThingView): void {
    const things = [trainer, ...area.things.filter((thing) => !this.land.depicts(thing))]
    const present = new Set(things.map(({ key }) => key))
    for (const [key, actor] of this.byKey) {
      if (present.has(key)) continue
      actor.destroy()
      this.byKey.delete(key)
    }
    for (const thing of things) {
      const role = thing === trainer ? 'trainer' : 'thing'
      const actor =
        this.get(thing.key) ?? new Actor(this.context, this.land, area.theme, role, thing)
      this.byKey.set(thing.key, actor)
      if (thing === trainer) this.player = actor
      actor.dress(thing.sprite === 'person' ? this.townsperson(thing) : thing.sprite)
      actor.isUnderfoot = area.style === 'tiles' && thing.type !== undefined && !thing.solid
      if (actor.walking && actor.cell.x === thing.x && actor.cell.y === thing.y) continue
      actor.place(thing)
      actor.facing = thing.sprite === 'exit' ? outwards(thing, area) : thing.facing
    }
  }

  /** `speaker` is the key of whoever is speaking. */
  update(speaker?: number): void {
    for (const actor of this.byKey.values()) actor.update()
    for (const person of [this.player, this.get(speaker ?? -1)]) {
      for (const actor of person ? this.byKey.values() : []) actor.keepBehind(person as Actor)
    }
    if (!this.player) return
    this.glimpse.update(this.player)
    this.noteNearestTownsperson(this.player)
  }

  destroy(): void {
    for (const actor of this.byKey.values()) actor.destroy()
    this.glimpse.destroy()
  }

  private noteNearestTownsperson({ cell, facing }: Actor): void {
    // Leaning a little forwards favours the one who is faced.
    const x = cell.x + DIRECTIONS[facing].x / 4
    const y = cell.y + DIRECTIONS[facing].y / 4
    let least = Number.POSITIVE_INFINITY
    for (const [key, home] of this.homes) {
      const at = this.get(key)?.cell
      const distance = at ? Math.hypot(at.x - x, at.y - y) : least
      if (distance >= least) continue
      least = distance
      this.context.atlas.townsperson = pick(TOWNSFOLK, home.x, home.y)
    }
  }

  private townsperson(thing: ThingView): string {
    const home = this.homes.get(thing.key) ?? thing
    this.homes.set(thing.key, home)
    return pick(TOWNSFOLK, home.x, home.y)
  }
}
