import type { Cell } from '@tallgrass/areas'
import type { GameEvent, Prompt, View } from '@tallgrass/engine'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import { audio, stage } from '../media.ts'
import type { Gait } from '../stage/scene.ts'
import {
  changed,
  isAt,
  type MapState,
  redrawn,
  rewound,
  uncovered,
  widened,
  without,
  withThing,
} from './area-edits.ts'
import { alongTrail, type Move } from './motions.ts'

/** What is left of a command: the events that are not yet shown, and the view that they lead to. */
export interface Rest {
  readonly events: readonly GameEvent[]
  readonly after: View
}

/**
 * Shows a command's events on the map. The view only has how things end, so the moments
 * between, such as a person who appears, speaks and leaves, are pieced together from events.
 */
export class MapDirector {
  private state: MapState = {}
  private time: string | undefined
  private met: number | undefined

  get area(): AreaView | undefined {
    return this.state.area
  }

  show({ area, trainer, clock }: MapState & Pick<View, 'clock'>): void {
    this.time = clock?.time
    this.draw({ area, trainer })
  }

  /** A scene that has faded the picture brings it back itself. */
  async enter({ events, after }: Rest, isShaded: boolean): Promise<void> {
    if (!isShaded) audio.effect('door')
    await (this.area && !isShaded ? stage.overworld?.fade(1) : undefined)
    this.show({ ...rewound(after, events), clock: after.clock })
    stage.show('overworld')
    if (!isShaded) await stage.overworld?.fade(0)
  }

  /** `isStep` if the player's own step caused them. */
  async play(events: readonly GameEvent[], rest: Rest, isStep: boolean): Promise<void> {
    const { area: before, trainer } = this.state
    const ahead = isStep ? rest.events : [...events, ...rest.events]
    for (const event of events) this.note(event, { ...rest, events: ahead })
    if (this.area !== before) this.draw(this.state)
    const trail = events.filter(
      (event): event is Move => event.type === 'moved' && event.who === trainer?.key,
    )
    const walks = new Map<number, Promise<void>>()
    const queue = (who: number, play: () => Promise<void>): void =>
      void walks.set(who, walks.get(who)?.then(play) ?? play())
    for (const event of events) {
      if (event.type === 'turned') queue(event.who, async () => this.turn(event))
      if (event.type !== 'moved') continue
      const moves = trail.includes(event) ? [event] : alongTrail(event, trail)
      for (const move of moves) {
        const slides = isStep && (trail.indexOf(move) > 0 || moves.indexOf(move) > 0)
        const pace = rest.after.isRunning ? 'run' : 'walk'
        const gait = slides ? 'slide' : isStep ? pace : 'stroll'
        queue(move.who, () => this.move(move, move.how === 'walk' ? gait : move.how))
      }
    }
    await Promise.all(walks.values())
  }

  async appear(thing: ThingView): Promise<void> {
    if (this.area) this.draw({ ...this.state, area: withThing(this.area, thing) })
    await stage.overworld?.dissolve(thing.key, 1)
  }

  async vanish(key: number): Promise<void> {
    await stage.overworld?.dissolve(key, 0)
    if (this.area) this.draw({ ...this.state, area: without(this.area, key) })
  }

  async pan(to: Cell | undefined, rest: Rest): Promise<void> {
    const later = this.areaBefore(rest)
    if (this.area && later) this.draw({ ...this.state, area: widened(this.area, later) })
    await stage.overworld?.pan(to)
  }

  /** Tells the camera who speaks: whoever has that name, or else whoever was met. */
  attend({ speaker }: Pick<Prompt, 'speaker'>): void {
    const named = this.area?.things.filter(({ label }) => label === speaker) ?? []
    const key = named.length === 1 ? named[0].key : this.met
    if (stage.overworld) stage.overworld.speaker = speaker ? key : undefined
  }

  private draw(state: MapState): void {
    this.state = state
    if (state.area && state.trainer) stage.overworld?.show(state.area, state.trainer, this.time)
  }

  private areaBefore({ events, after }: Rest): AreaView | undefined {
    const { area } = rewound(after, events)
    return area?.key === this.area?.key ? area : undefined
  }

  private note(event: GameEvent, rest: Rest): void {
    let { area } = this
    if (!area) return
    if (event.type === 'revealed') {
      if (area.style === 'plots') audio.effect('reveal')
      const later = this.areaBefore(rest)
      const isLast = !rest.events.some((next) => next !== event && next.type === 'revealed')
      area = uncovered(area, event, later, isLast)
    } else if (event.type === 'tileChanged' && event.symbol) {
      area = redrawn(area, [event.cell], event.symbol, this.areaBefore(rest))
    } else if (event.type === 'met') {
      this.met = event.thing.key
      if (!area.things.some(({ key }) => key === this.met)) area = withThing(area, event.thing)
    }
    this.state = { ...this.state, area }
    if (event.type === 'restyled')
      this.draw(changed(this.state, event.who, { sprite: event.sprite }))
  }

  private turn({ who, facing }: Pick<Move, 'who' | 'facing'>): void {
    this.state = changed(this.state, who, { facing })
    stage.overworld?.turn(who, facing)
  }

  private async move({ who, to, facing }: Move, gait: Gait): Promise<void> {
    const { area, trainer } = this.state
    const here = who === trainer?.key ? trainer : area?.things.find(({ key }) => key === who)
    if (!here || isAt(here, to)) return
    if (here === trainer && gait !== 'slide') audio.effect(gait === 'jump' ? 'jump' : 'step')
    this.state = changed(this.state, who, { ...to, facing })
    await (stage.overworld?.move(who, to, facing, gait) ?? stage.timeline.wait(150))
  }
}
