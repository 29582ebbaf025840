import { checkStack } from '../activity/check-activities.ts'
import type { AnyComponent, Content, Entity } from '../ecs/component.ts'
import { add, selectAwake, spawnWithKey } from '../ecs/entities.ts'
import { createWorld, type Origin, type World } from '../ecs/world.ts'
import { Session } from '../game/session.ts'
import type { Restoring } from '../plugin/core.ts'
import { ensure } from '../plugin/faults.ts'
import { type Setup, setupOf } from '../plugin/setup.ts'
import { Dice } from '../random/dice.ts'
import { quoted } from '../text/printable.ts'
import { type ContentReference, copyKeyOf } from './content.ts'
import type { Counters, State } from './format.ts'

/** What only a load from outside has. */
export interface Outside extends Omit<Restoring, 'stripped'> {
  /** The keys of the entities that have lost components. */
  readonly stripped: ReadonlySet<number>
  /** What to use for a copy of content that the save holds. */
  usable(copy: Content): Content
}

const OWN: Outside = { stripped: new Set(), usable: (copy) => copy, notice() {}, lose() {} }

export function restoreDice(world: World, { random }: Counters): void {
  world.streams.clear()
  for (const [name, state] of Object.entries(random)) world.streams.set(name, new Dice(state))
}

function contentFinder(
  world: World,
  state: State,
  outside: Outside,
): (value: unknown) => Content | undefined {
  const setup = setupOf(world)
  const copies = new Map(state.areas.map((copy) => [copyKeyOf(copy), copy]))
  return (value) => {
    if (value === undefined) return undefined
    // Format 1 points at a copy by its index.
    if (typeof value === 'number' && state.areas[value]) return outside.usable(state.areas[value])
    const { name, copy } = (value ?? {}) as ContentReference
    const named =
      typeof name === 'string' ? setup.core.findContent(setup, world.origin, name) : undefined
    if (named) return named
    const held = copies.get(copy as string)
    if (held) return outside.usable(held)
    ensure(typeof name === 'string' && copy === undefined, 'an area is missing')
    outside.notice(`The area ${quoted(name)} is no longer part of this game.`)
    return undefined
  }
}

/** Makes a world of a state whose fields have their types, and of the content as it is today. */
export function restoreWorld(setup: Setup, origin: Origin, state: State, outside = OWN): World {
  const world = createWorld(origin, setup)
  world.nextKey = state.nextKey
  restoreDice(world, state)
  const findContent = contentFinder(world, state, outside)
  const byKey = new Map(state.entities.map(({ key }) => [key, spawnWithKey(world, key, [])]))
  for (const { key, components } of state.entities) {
    for (const [name, fields] of Object.entries(components)) {
      const component = setup.components.get(name) as AnyComponent
      const values = structuredClone(fields)
      for (const [field, type] of Object.entries(component.schema)) {
        if (type === 'entity') values[field] = byKey.get(fields[field] as number)
        else if (type === 'area') values[field] = findContent(fields[field])
        // The game's own state leaves out what is blank, which must not take a default.
        else if (outside === OWN) values[field] ??= fields[field]
      }
      add(world, byKey.get(key) as Entity, { component, values })
    }
  }
  const sessions = selectAwake(world, Session)
  ensure(sessions.length === 1, 'it does not hold one game')
  world.session = sessions[0]
  checkStack(world)
  const stripped = new Set([...outside.stripped].map((key) => byKey.get(key) as Entity))
  setup.core.restore(world, { ...outside, stripped })
  return world
}
