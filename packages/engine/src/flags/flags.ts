import { defineComponent } from '../ecs/component.ts'
import { add, has } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events/events.ts'

/** What a flag can hold. */
export type FlagValue = boolean | number | string

/** On the session: what has happened in the story, by name. */
export const Flags = defineComponent('core:Flags', { values: 'json' }, { immutable: true })

/** Every flag that has been set. */
export function flagsOf(world: World): Readonly<Record<string, FlagValue>> {
  const values = has(world, world.session, Flags) && store(world, Flags).values[world.session]
  return (values || {}) as Record<string, FlagValue>
}

/** A flag's value, or undefined if it has never been set and the story does not declare it. */
export function flagOf(world: World, name: string): FlagValue | undefined {
  const holder = [flagsOf(world), world.setup?.campaign.flags ?? {}].find((flags) =>
    Object.hasOwn(flags, name),
  )
  return holder?.[name]
}

/** Sets a flag that no system hears of, and so no replay. */
export function keepFlag(world: World, name: string, value: FlagValue = true): void {
  add(world, world.session, Flags.with({ values: { ...flagsOf(world), [name]: value } }))
}

/** Sets a flag, which is saved by its name. If that changes it, systems hear `flagSet`. */
export function setFlag(world: World, name: string, value: FlagValue = true): void {
  if (flagOf(world, name) === value) return
  keepFlag(world, name, value)
  emit(world, { type: 'flagSet', name, value })
}
