import type { Area, JsonObject } from '@tallgrass/areas'
import { createWorld as createEcsWorld } from 'bitecs'
import type { GameEvent } from '../events.ts'
import type { Grid } from '../map/grid.ts'
import type { Dice } from '../random.ts'
import type { Setup } from '../setup.ts'
import type { Entity } from './component.ts'
import type { Table } from './stores.ts'

/** What a game was created with. It never changes, and a save carries it. */
export interface Origin {
  readonly seed: number
  /** Areas played in place of the campaign's own. */
  readonly areas?: readonly Area[]
  /** Settings that the campaign reads. */
  readonly options?: JsonObject
}

/** What systems tell each other during one command. Nothing in it outlives the command. */
export interface Pass {
  /** The id of the choice that the command picked, or the text that it entered. */
  readonly answer: string
  readonly typed: boolean
  /** The answer belongs to the map's prompt, not to an encounter or a battle. */
  readonly onMap: boolean
  /** The trainer took a step. */
  stepped: boolean
  /** The site that the trainer stepped on or walked into. */
  reached: Entity
  /** How many activities have begun. */
  begun: number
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
  grid: Grid | undefined
  pass: Pass
}

export function startPass(answer = '', typed = false, onMap = false): Pass {
  return { answer, typed, onMap, stepped: false, reached: 0, begun: 0 }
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
    grid: undefined,
    pass: startPass(),
  })
}
