import { defineComponent } from '../ecs/component.ts'
import { add, has } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events/events.ts'

/** What a flag can hold. */
export type FlagValue = boolean | number | string

/** On the session: what has happened in the story, by name. */
export const Flags = defineComponent('core:Flags', { values: 'json' }, { immutable: true })

function flagsOf(world: World): Readonly<Record<string, FlagValue>> {
  const values = has(world, world.session, Flags) && store(world, Flags).values[world.session]
  return (values || {}) as Record<string, FlagValue>
}

/** A flag's value, or undefined if it has never been set. */
export function flagOf(world: World, name: string): FlagValue | undefined {
  return Object.hasOwn(flagsOf(world), name) ? flagsOf(world)[name] : undefined
}

/** Sets a flag, which is saved by its name. If that changes it, systems hear `flagSet`. */
export function setFlag(world: World, name: string, value: FlagValue = true): void {
  if (flagOf(world, name) === value) return
  add(world, world.session, Flags.with({ values: { ...flagsOf(world), [name]: value } }))
  emit(world, { type: 'flagSet', name, value })
}
