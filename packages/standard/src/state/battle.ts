import { type Dice, diceOf, type Entity, store, type World } from '@tallgrass/engine'
import { partyOf } from '@tallgrass/pokemon'
import type { Catalogue } from '../define/catalogue.ts'
import { type Effect, THE_RULES } from '../define/effect.ts'
import { type EventListener, Log } from '../events/log.ts'
import type { Cause } from '../hooks/hooks.ts'
import { Listeners } from '../hooks/listeners.ts'
import { Trait } from '../hooks/traits.ts'
import { BattleState, ROW_LENGTH, TurnQueue } from './components.ts'
import { Field } from './field.ts'
import { Fighter } from './fighter.ts'
import { type PokemonStores, pokemonStores } from './fighter-state.ts'
import type { MoveUse } from './move-use.ts'
import { Queue } from './queue.ts'
import { BattleSide } from './side.ts'

/** No real step comes near this many hooks and changes. */
const MOST_WORK = 20_000

/** A Pokémon whose HP has run out, and whose fainting is yet to be dealt with. */
export interface Fall {
  readonly fighter: Fighter
  readonly source: Fighter | undefined
  readonly cause: Cause | undefined
}

/** The entities of a battle: its own, and the two that hold the teams. */
export interface Seating {
  readonly entity: Entity
  readonly near: Entity
  readonly far: Entity
}

/** A handle on one Standard battle. Between steps, all its state is in the components. */
export class StandardBattle {
  declare readonly world: World
  declare readonly catalogue: Catalogue
  declare readonly dice: Dice
  declare readonly field: Field
  declare readonly sides: readonly [BattleSide, BattleSide]
  /** The same two. */
  declare readonly near: BattleSide
  declare readonly far: BattleSide
  /** Both teams, by seat. */
  declare readonly fighters: Fighter[]
  declare readonly queue: Queue
  /** The weather that has an effect now, and the terrain: `''` for none. */
  declare weather: string
  declare terrain: string
  /** The move that began last in the present action. */
  declare move: MoveUse | undefined
  /** @internal */
  declare readonly stores: PokemonStores
  /** @internal */
  declare log: Log | undefined
  /** @internal Whose code is running: the cause of what happens now, and the one to blame. */
  declare cause: Cause
  /** @internal */
  declare causeHolder: Fighter | undefined
  /** @internal Whose hook gave the last answer. */
  declare answerer: Effect
  /** @internal */
  declare answererHolder: Fighter | undefined
  /** @internal */
  declare readonly listeners: Listeners
  /** @internal Neutralizing Gas is at work. */
  declare isGassed: boolean
  /** @internal */
  declare readonly falls: Fall[]
  /** @internal */
  declare work: number

  /** @internal The components must be on the entities. Before use it is begun, or read. */
  constructor(world: World, { entity, near, far }: Seating, catalogue: Catalogue) {
    const rows = store(world, BattleState).row
    const rowOf = (of: Entity): Int32Array => rows.subarray(of * ROW_LENGTH, (of + 1) * ROW_LENGTH)
    this.world = world
    this.catalogue = catalogue
    this.dice = diceOf(world)
    this.stores = pokemonStores(world)
    this.field = new Field(this, rowOf(entity))
    this.near = new BattleSide(this, rowOf(near), near, 0)
    this.far = new BattleSide(this, rowOf(far), far, 1)
    this.sides = [this.near, this.far]
    this.fighters = []
    for (const side of this.sides) {
      for (const member of partyOf(world, side.entity)) {
        const { length: seat } = this.fighters
        this.fighters.push(new Fighter(side, rowOf(member), member, seat, side.team.length))
        side.team.push(this.fighters[seat])
      }
      side.foe = this.sides[1 - side.index]
      side.out = side.team[0]
    }
    this.queue = new Queue(this, store(world, TurnQueue), entity)
    this.weather = ''
    this.terrain = ''
    this.move = undefined
    this.log = undefined
    this.cause = THE_RULES
    this.causeHolder = undefined
    this.answerer = THE_RULES
    this.answererHolder = undefined
    this.listeners = new Listeners()
    this.isGassed = false
    this.falls = []
    this.work = 0
  }

  /** The turn under way, from 1. */
  get turn(): number {
    return this.field.turn
  }

  /** The Pokémon on the field, the near one first. */
  get active(): Fighter[] {
    return this.sides.map(({ out }) => out).filter(({ isOut }) => isOut)
  }

  /** The side that has won, if the battle is over and not drawn. */
  get winner(): BattleSide | undefined {
    return this.sides[this.field.winnerNumber - 1]
  }

  /** A whole number from 0 up to but not including `count`. */
  random(count: number): number {
    this.countWork()
    return this.dice.between(0, count - 1)
  }

  /** True `times` in `outOf`. */
  chance(times: number, outOf: number): boolean {
    return times >= outOf || this.random(outOf) < times
  }

  /** One of a list, at even odds; undefined if it is empty. */
  pick<Thing>(list: readonly Thing[]): Thing | undefined {
    return list.length === 0 ? undefined : list[this.random(list.length)]
  }

  /** Tells the players something, in an author's own words. */
  say(text: string): void {
    this.log?.add({ type: 'said', text: String(text) })
  }

  /** Whether the move under way ignores this Pokémon's ability. */
  breaks(holder: Fighter): boolean {
    const { move } = this
    if (move === undefined || !move.ignoresAbility) return false
    return move.user !== holder && move.user.isOut && (holder.traits & Trait.shieldsAbility) === 0
  }

  /** @internal Events are off without a listener. */
  listen(listener: EventListener | undefined): void {
    this.log = listener && new Log(this, listener)
  }

  /** @internal Stops effects that set each other off for ever. */
  countWork(): void {
    if (++this.work > MOST_WORK) {
      throw new Error(`It never settles: one step has made over ${MOST_WORK} changes.`)
    }
  }
}
