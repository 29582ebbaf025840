import { pendingPrompt } from '../activity/stack.ts'
import type { AnyComponent, Content, Entity } from '../ecs/component.ts'
import { has, keyOf, selectAwake } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { PluginError } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import type { Counters, Rewind, State } from '../save/format.ts'
import { Pages } from './pages.ts'
import { faultFor, type Row, savedRowOf } from './saved-row.ts'
import { Watcher } from './watcher.ts'

/** The way back to an earlier state: its counters, and its row for each key that has changed. */
interface Trail {
  readonly counters: Counters
  readonly rows: Map<number, Row | undefined>
}

/** The way back from a pending question to the entry that asked it. */
export interface Asked {
  readonly rewind: Rewind
  readonly copies: readonly Content[]
}

function countersOf({ nextKey, streams }: World): Counters {
  const names = [...streams.keys()].sort()
  return {
    nextKey,
    random: Object.fromEntries(names.map((name) => [name, streams.get(name)?.state ?? []])),
  }
}

function askedBy({ counters, rows }: Trail): Asked {
  const keys = [...rows.keys()].sort((a, b) => a - b)
  const earlier = keys.flatMap((key) => rows.get(key) ?? [])
  return {
    rewind: { ...counters, changed: keys, entities: earlier.map(({ saved }) => saved) },
    copies: earlier.flatMap(({ copies }) => copies),
  }
}

/**
 * A running game's state as a save holds it, brought up to date after each command by writing only
 * what has changed. So a save costs little, a command that fails can be undone, and a value that
 * could not be loaded again is refused at once.
 */
export class Ledger {
  readonly world: World
  readonly pages = new Pages()
  asked: Asked | undefined
  private readonly watcher: Watcher
  private readonly keys = new Map<Entity, number>()
  private readonly unchecked = { entities: new Set<Entity>(), components: new Set<AnyComponent>() }
  private sinceCommit: Trail
  private sinceEntry: Trail | undefined

  constructor(world: World, asked?: Asked) {
    this.world = world
    this.asked = asked
    this.watcher = new Watcher(world)
    this.sinceCommit = this.newTrail()
    Object.assign(world, { watcher: this.watcher, ledger: this })
    for (const entity of selectAwake(world)) this.watcher.watch(entity)
    this.update()
    this.close()
  }

  /** The counters as of the last commit. */
  get counters(): Counters {
    return this.sinceCommit.counters
  }

  markEntry(): void {
    this.update()
    // Scripted rolls would not come up again.
    const scripted = [...this.world.streams.values()].some(({ script }) => script)
    this.sinceEntry = scripted ? undefined : this.newTrail()
  }

  /** Keeps what a command has changed, or throws if that could not be loaded again. */
  commit(): void {
    this.update()
    this.check()
    this.asked = pendingPrompt(this.world) && this.sinceEntry ? askedBy(this.sinceEntry) : undefined
    this.close()
  }

  /** Like `commit`, for a change between commands. One that changes nothing leaves `asked`. */
  commitEdit(): void {
    this.world.pass.ran.clear()
    this.update()
    if (this.sinceCommit.rows.size > 0) this.commit()
    else this.close()
  }

  /** The way back from this state to that of another ledger, found by comparing all their rows. */
  wayBackTo(earlier: Ledger): Asked {
    const rows = new Map<number, Row | undefined>(
      earlier.pages.rows().map((row) => [row.saved.key, row]),
    )
    for (const { saved } of this.pages.rows()) {
      const old = rows.get(saved.key)
      if (JSON.stringify(old?.saved) === JSON.stringify(saved)) rows.delete(saved.key)
      else rows.set(saved.key, old)
    }
    return askedBy({ counters: earlier.counters, rows })
  }

  lastCommitted(): State {
    const { counters, rows: earlier } = this.sinceCommit
    const untouched = this.pages.rows().filter(({ saved }) => !earlier.has(saved.key))
    const rows = [...untouched, ...[...earlier.values()].flatMap((row) => row ?? [])]
    return {
      ...counters,
      entities: rows.map(({ saved }) => saved),
      areas: [...(this.world.origin.areas ?? []), ...rows.flatMap(({ copies }) => copies)],
    }
  }

  private newTrail(): Trail {
    return { counters: countersOf(this.world), rows: new Map() }
  }

  private close(): void {
    this.sinceCommit = this.newTrail()
    this.sinceEntry = undefined
    this.unchecked.entities.clear()
    this.unchecked.components.clear()
  }

  private replace(key: number, row: Row | undefined): void {
    const old = this.pages.replace(key, row)
    for (const trail of [this.sinceCommit, this.sinceEntry]) {
      if (trail && !trail.rows.has(key)) trail.rows.set(key, old)
    }
  }

  private update(): void {
    const { changed, despawned, components } = this.watcher.takeChanges()
    for (const component of components) this.unchecked.components.add(component)
    for (const entity of despawned) {
      const key = this.keys.get(entity)
      if (key) this.replace(key, undefined)
      this.keys.delete(entity)
      this.unchecked.entities.delete(entity)
    }
    for (const entity of changed) {
      this.keys.set(entity, keyOf(this.world, entity))
      this.replace(keyOf(this.world, entity), savedRowOf(this.world, entity))
      this.unchecked.entities.add(entity)
    }
  }

  /** Makes those checks of a load that the changes could have upset. */
  private check(): void {
    const { world } = this
    const { entities, components } = this.unchecked
    for (const table of world.tables) {
      const component = table?.component
      for (const entity of component?.check ? entities : []) {
        if (!component || !has(world, entity, component)) continue
        this.require(component, () => component.check?.(world, entity))
      }
    }
    const passed = new Set<unknown>()
    for (const component of components) {
      const owner = setupOf(world).owners.get(component)
      if (!passed.has(owner)) this.require(component, () => owner?.check?.(world))
      passed.add(owner)
    }
  }

  private require(component: AnyComponent, check: () => void): void {
    try {
      check()
    } catch (error) {
      if (error instanceof PluginError) throw error
      const cause = (error as Error).message.replace(/\.$/, '')
      throw faultFor(
        this.world,
        component,
        `That would leave a game that could not be loaded: ${cause}.`,
      )
    }
  }
}
