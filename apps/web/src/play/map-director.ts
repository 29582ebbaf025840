import type { Cell } from '@tallgrass/areas'
import type { GameEvent, View } from '@tallgrass/engine'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { audio, stage } from '../media.ts'

type EventOf<T> = Extract<GameEvent, { type: T }>

const MOTIONS = new Set<GameEvent['type']>([
  'moved',
  'turned',
  'revealed',
  'met',
  'restyled',
  'tileChanged',
])

/** Events that are shown together, so that everyone on the map steps at once. */
export function isMotion(event: GameEvent): boolean {
  return MOTIONS.has(event.type)
}

/** The area's rows with these symbols at these cells. */
function redrawn(area: AreaView, cells: readonly Cell[], symbols: ArrayLike<string>): string[] {
  const rows = [...area.terrain]
  cells.forEach(({ x, y }, index) => {
    const down = y - area.window.y
    const across = x - area.window.x
    const row = rows[down]
    if (row?.[across]) rows[down] = row.slice(0, across) + symbols[index] + row.slice(across + 1)
  })
  return rows
}

function withRevealed(
  area: AreaView,
  { cells, terrain }: EventOf<'revealed'>,
  after: View,
): AreaView {
  const later = after.area?.key === area.key ? after.area : { things: [], decor: area.decor }
  const found = later.things.filter(
    (thing) =>
      cells.some(({ x, y }) => x === thing.x && y === thing.y) &&
      !area.things.some(({ key }) => key === thing.key),
  )
  return {
    ...area,
    terrain: redrawn(area, cells, terrain),
    decor: later.decor,
    things: [...area.things, ...found],
  }
}

/**
 * Shows a command's events on the map. The view only has how things end, so the moments
 * between, such as a person who appears, speaks and leaves, are pieced together from events.
 */
export class MapDirector {
  private area: AreaView | undefined
  private trainer: ThingView | undefined

  get hasArea(): boolean {
    return this.area !== undefined
  }

  show({ area, trainer }: Pick<View, 'area'> & { trainer?: ThingView }): void {
    this.area = area
    this.trainer = trainer
    if (area && trainer) stage.overworld?.show(area, trainer)
  }

  async enter(after: View): Promise<void> {
    audio.effect('door')
    await (this.area ? stage.overworld?.fade(1) : undefined)
    this.show(after)
    stage.show('overworld')
    await stage.overworld?.fade(0)
  }

  async play(events: readonly GameEvent[], after: View): Promise<void> {
    const before = this.area
    for (const event of events) this.note(event, after)
    if (this.area !== before) this.show({ area: this.area, trainer: this.trainer })
    const walks = new Map<number, Promise<void>>()
    for (const event of events) {
      if (event.type !== 'moved' && event.type !== 'turned') continue
      const earlier = walks.get(event.who)
      walks.set(event.who, earlier ? earlier.then(() => this.move(event)) : this.move(event))
    }
    await Promise.all(walks.values())
  }

  private note(event: GameEvent, after: View): void {
    const { area } = this
    if (!area) return
    if (event.type === 'revealed') {
      if (area.style === 'plots') audio.effect('reveal')
      this.area = withRevealed(area, event, after)
    } else if (event.type === 'tileChanged' && event.symbol) {
      this.area = { ...area, terrain: redrawn(area, [event.cell], event.symbol) }
    } else if (event.type === 'met' && !area.things.some(({ key }) => key === event.thing.key)) {
      this.area = { ...area, things: [...area.things, event.thing] }
    } else if (event.type === 'restyled') {
      this.change(event.who, { sprite: event.sprite })
    }
  }

  private async move(event: EventOf<'moved' | 'turned'>): Promise<void> {
    const { who, facing } = event
    if (event.type === 'turned') {
      this.change(who, { facing })
      return stage.overworld?.turn(who, facing)
    }
    const here =
      who === this.trainer?.key ? this.trainer : this.area?.things.find(({ key }) => key === who)
    if (!here || (here.x === event.to.x && here.y === event.to.y)) return
    if (here === this.trainer) audio.effect(event.how === 'jump' ? 'jump' : 'step')
    this.change(who, { ...event.to, facing })
    await (stage.overworld?.move(who, event.to, facing, event.how) ?? stage.timeline.wait(150))
  }

  private change(key: number, change: Partial<ThingView>): void {
    if (this.trainer?.key === key) this.trainer = { ...this.trainer, ...change }
    else if (this.area) {
      const things = this.area.things.map((thing) =>
        thing.key === key ? { ...thing, ...change } : thing,
      )
      this.area = { ...this.area, things }
    }
  }
}
