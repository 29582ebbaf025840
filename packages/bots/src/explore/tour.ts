import type { Rect } from '@tallgrass/areas'
import {
  type Command,
  type Game,
  type GameEvent,
  type LoadOptions,
  setupOf,
  type View,
} from '@tallgrass/engine'

import type { Bot, Sight, Tour, TourPolicy } from '../autoplay/policy.ts'
import { random } from '../autoplay/random.ts'
import { opening } from '../competent/choices.ts'
import { itemToUse } from '../competent/menus.ts'
import type { Thing } from './chart.ts'
import { type Reached, reachedIn } from './coverage.ts'
import { KeyItems } from './key-items.ts'
import { Memory } from './memory.ts'
import { Menus } from './menus.ts'
import { Navigator } from './navigator.ts'
import { objectAt } from './objects.ts'
import { Outing } from './outing.ts'
import { Puzzles } from './puzzles.ts'
import { isUnknown, WILD } from './roles.ts'
import { stepChoice } from './walk.ts'

const NO_MAP: Rect = { x: 0, y: 0, width: 1, height: 1 }
/** After this many commands away from the map it answers at random, to find any way back. */
const PATIENCE = 400
/** It gives up after this many commands without meeting anything new, or losing a battle to train for. */
const LONGEST_DROUGHT = 20_000

class Explorer implements Tour {
  private readonly memory: Memory
  private readonly navigator: Navigator
  private readonly keyItems: KeyItems
  private readonly menus: Menus
  private readonly guess: Bot
  private readonly met = new Set<string>()
  private readonly knots = new Set<string>()
  private outing: Outing
  private solution: Command[] = []
  private area = ''
  private away = 0
  private drought = 0
  private hasCredits = false

  constructor(game: Game, code: LoadOptions, seed: number) {
    // The world is replaced only when a command throws, and that ends the game.
    this.memory = new Memory(game.edit((world) => world))
    this.navigator = new Navigator(this.memory, new Puzzles(this.memory, game, code))
    this.keyItems = new KeyItems(this.memory)
    this.menus = new Menus(this.memory, this.keyItems, seed)
    this.guess = random.createBot(seed)
    this.outing = new Outing(this.memory)
  }

  reached(): Reached {
    const { met, knots, hasCredits } = this
    return reachedIn(this.memory, { met, knots, hasCredits })
  }

  next(sight: Sight): Command | undefined {
    const { prompt, events } = sight
    const view = (): View => sight.view(NO_MAP)
    this.look(events)
    if (prompt.kind === 'map') return this.walk(sight, view)
    if (this.solution.length > 0) return this.solution.shift()
    const choice =
      ++this.away > PATIENCE ? undefined : this.menus.answer(prompt, view(), this.outing)
    return choice?.id ?? this.guess(sight)
  }

  private look(events: readonly GameEvent[]): void {
    const { memory } = this
    if (!memory.world.grid) return
    const { chart } = memory.here
    const hasEntered = !this.area || events.some(({ type }) => type === 'entered')
    if (hasEntered || events.some(({ type }) => type === 'tileChanged'))
      chart.readTerrain(memory.world)
    chart.readThings(memory.world)
    for (const event of events) this.hear(event)
    this.area = chart.area.id
    if (!hasEntered) return
    const notes = memory.ofArea(chart)
    notes.enteredAt = memory.changes.now
    for (const thing of chart.things)
      if (WILD.has(thing.type)) notes.haunts.add(chart.indexOf(thing))
  }

  private hear(event: GameEvent): void {
    const { memory } = this
    this.outing.hear(event)
    if (event.type === 'entered') this.area = event.id
    if (event.type === 'won') this.hasCredits = true
    if (event.type === 'joined') memory.changes.note(`party:${event.pokemon.name}`)
    if (event.type === 'sceneEnded') {
      this.knots.add(event.knot.split('.')[0])
      memory.changes.note(`knot:${event.knot.split('.')[0]}`)
    }
    if (event.type !== 'met') return
    const thing = memory.charts.get(this.area)?.thingWith(event.thing.key) ?? this.unseen(event)
    this.outing.meet(thing)
    if (WILD.has(thing.type) || this.met.has(thing.id)) return
    this.met.add(thing.id)
    if (!memory.of(thing).metAt) this.drought = 0
  }

  /** A site that was met and gone, or left behind, within one command. */
  private unseen({ encounter: type, thing }: Extract<GameEvent, { type: 'met' }>): Thing {
    const { world } = this.memory
    const area = setupOf(world).campaign.areas.find(({ id }) => id === this.area)
    const object = area && objectAt(world, area, { ...thing, type })
    const { id = `#${thing.key}`, site } = object ?? {}
    return { ...thing, id, type, properties: site?.properties ?? { knot: '' } }
  }

  private walk({ prompt }: Sight, view: () => View): Command | undefined {
    const { memory, navigator, outing } = this
    const wasAway = this.away > 0 || outing.met.length > 0
    this.away = 0
    memory.changes.read(memory.world)
    outing.end(memory.here)
    navigator.after(outing, view)
    if (outing.isLost && outing.met.some((one) => memory.of(one).isOpen)) this.drought = 0
    this.outing = new Outing(memory)
    if (++this.drought > LONGEST_DROUGHT) return undefined
    const planned = this.solution.shift()
    if (prompt.choices.some(({ id, disabled }) => id === planned && !disabled)) return planned
    this.solution = []
    const bag = wasAway && opening(prompt, 'bag')
    if (bag && this.wantsBag(outing, view)) return bag.id
    const next = navigator.next(prompt, view, this.met.size)
    if (Array.isArray(next)) {
      this.solution = next
      return this.solution.shift()
    }
    this.outing = new Outing(memory, next)
    return next && stepChoice(prompt, next.direction).id
  }

  private wantsBag({ met: [thing], battles }: Outing, view: () => View): boolean {
    const isObstacle = thing && (isUnknown(thing.type) || ['actor', 'scene'].includes(thing.type))
    if (this.keyItems.takeOne(isObstacle ? thing : undefined)) return true
    return battles > 0 && itemToUse(view()) !== undefined
  }
}

/** Goes everywhere and tries everything until nothing new is left. It sees through the fog. */
export const explore: TourPolicy = {
  name: 'explore',
  steps: 1_000_000,
  createTour: (game, code, seed) => new Explorer(game, code, seed),
}
