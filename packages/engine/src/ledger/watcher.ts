import type { AnyComponent, Entity } from '../ecs/component.ts'
import { has } from '../ecs/entities.ts'
import { tableOf } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { Shadow } from './shadow.ts'

/** What has happened to the watched entities since the last look. */
export interface Changes {
  readonly changed: Set<Entity>
  readonly despawned: Set<Entity>
  readonly components: Set<AnyComponent>
}

function noChanges(): Changes {
  return { changed: new Set(), despawned: new Set(), components: new Set() }
}

/**
 * Finds the entities that a save must write again. Systems write straight into the stores, which
 * tell nobody, so it keeps a copy of their values and compares.
 */
export class Watcher {
  private readonly world: World
  private readonly watched = new Set<Entity>()
  private readonly shadows = new Map<AnyComponent, Shadow>()
  /** Who may have gained or lost a component since the last look. */
  private doubts: [AnyComponent, Entity][] = []
  private changes = noChanges()

  constructor(world: World) {
    this.world = world
  }

  isWatched(entity: Entity): boolean {
    return this.watched.has(entity)
  }

  watch(entity: Entity): void {
    this.watched.add(entity)
    for (const component of this.componentsOf(entity)) this.touch(entity, component)
  }

  /** An entity has gained, lost or been given anew a component. */
  touch(entity: Entity, component: AnyComponent): void {
    if (!this.watched.has(entity)) return
    this.changes.changed.add(entity)
    this.changes.components.add(component)
    this.doubts.push([component, entity])
  }

  forget(entity: Entity): void {
    if (!this.watched.delete(entity)) return
    for (const component of this.componentsOf(entity)) {
      this.changes.components.add(component)
      this.doubts.push([component, entity])
    }
    this.changes.changed.delete(entity)
    this.changes.despawned.add(entity)
  }

  takeChanges(): Changes {
    for (const [component, entity] of this.doubts) {
      const isHolder = this.watched.has(entity) && has(this.world, entity, component)
      this.shadowOf(component).follow(entity, isHolder)
    }
    this.doubts = []
    for (const shadow of this.shadows.values()) shadow.compare()
    const { changes } = this
    this.changes = noChanges()
    return changes
  }

  private componentsOf(entity: Entity): AnyComponent[] {
    const all = this.world.tables.flatMap((table) => table?.component ?? [])
    return all.filter((component) => has(this.world, entity, component))
  }

  private shadowOf(component: AnyComponent): Shadow {
    const shadow =
      this.shadows.get(component) ??
      new Shadow(tableOf(this.world, component), (entity) => {
        this.changes.changed.add(entity)
        this.changes.components.add(component)
      })
    this.shadows.set(component, shadow)
    return shadow
  }
}
