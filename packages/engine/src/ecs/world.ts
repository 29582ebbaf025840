import { createWorld as createEcsWorld } from 'bitecs'
import type { GameEvent } from '../events/events.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Watcher } from '../ledger/watcher.ts'
import type { Setup } from '../plugin/setup.ts'
import type { Dice } from '../random/dice.ts'
import type { System } from '../schedule/system.ts'
import type { Content, Entity } from './component.ts'
import type { JsonObject } from './json.ts'
import type { Table } from './stores.ts'

/** What a game was created with. It never changes, and a save carries it. */
export interface Origin {
  readonly seed: number
  /** Content played in place of the campaign's own. */
  readonly areas?: readonly Content[]
  /** Settings that the campaign reads. */
  readonly options?: JsonObject
}

/** What systems tell each other during one command. Nothing in it outlives the command. */
export interface Pass {
  /** The id of the choice that the command picked, or the text that it entered. */
  readonly answer: string
  readonly typed: boolean
  /** How many activities have begun. */
  begun: number
  /** The plug-ins whose code has run. */
  readonly ran: Set<string>
  /** How many of the command's events each system that hears events has been through. */
  readonly heard: Map<System, number>
}

/** A bitecs world, with the stores, random streams and indexes that belong to it. */
export interface World {
  readonly origin: Origin
  /** The installed plug-ins. A scratch world has none, and accepts any component. */
  readonly setup: Setup | undefined
  readonly tables: (Table | undefined)[]
  readonly streams: Map<string, Dice>
  /** Undefined while events are off. */
  events: GameEvent[] | undefined
  nextKey: number
  /** The entity that holds the Session component. */
  session: Entity
  pass: Pass
  /** These two follow the changes in a running game, for its saves. */
  watcher: Watcher | undefined
  ledger: Ledger | undefined
}

export function startPass(
  setup: Setup | undefined,
  answer = '',
  typed = false,
  idle = false,
): Pass {
  const pass = { answer, typed, begun: 0, ran: new Set(), heard: new Map() }
  return { ...pass, ...setup?.core.startPass(idle) } as Pass
}

/** Without a setup this is a scratch world with events off, as search and tournaments use. */
export function createWorld(origin: Origin, setup?: Setup): World {
  return createEcsWorld<World>({
    origin,
    setup,
    tables: [],
    streams: new Map(),
    events: setup ? [] : undefined,
    nextKey: 1,
    session: 0,
    pass: startPass(setup),
    watcher: undefined,
    ledger: undefined,
  })
}
