import type { World } from '../ecs/world.ts'
import { setupOf } from './setup.ts'

export interface Provision {
  readonly name: string
  readonly value: unknown
}

/** Something that one plug-in provides and others use, without knowing each other. */
export interface Service<T> {
  /** @internal Its key in a setup's `services`. */
  readonly name: string
  /** Goes under a plug-in's `provides`. A later plug-in's value replaces an earlier one's. */
  provide(value: T): Provision
  /** Its value in this game. It throws if no plug-in provides it. */
  of(world: World): T
  /** Whether a plug-in of this game provides it. */
  isIn(world: World): boolean
}

/** Names a service. One plug-in `provides` it, and any other reads it with `of(world)`. */
export function defineService<T>(name: string): Service<T> {
  return {
    name,
    provide: (value) => ({ name, value }),
    isIn: (world) => setupOf(world).services.has(name),
    of(world) {
      const { services } = setupOf(world)
      if (!services.has(name)) throw new Error(`No plug-in of this game provides ${name}.`)
      return services.get(name) as T
    },
  }
}
