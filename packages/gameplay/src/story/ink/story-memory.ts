// What lasts from one scene to the next, besides the flags. All of it goes by name.
import { add, defineComponent, has, type Json, store, type World } from '@tallgrass/engine'
import type { Script } from '../book.ts'

/** A call that has changed the world: what it is known by, what it gave ink, and whether it lasts. */
export type Deed = readonly [signature: string, value: Json, lasts: boolean]

type Counts = Readonly<Record<string, number>>
type KnotVisits = Readonly<Record<string, { readonly hash: number; readonly counts: Counts }>>

export const StoryMemory = defineComponent(
  'core:StoryMemory',
  {
    /** By knot: how often it, and each part of it, has been played. */
    visits: 'json',
    /** By knot: the deeds of a scene that a lost battle cut short. */
    unfinished: 'json',
  },
  { immutable: true },
)

function memoryOf(world: World): { visits: KnotVisits; unfinished: Record<string, Deed[]> } {
  const { visits, unfinished } = store(world, StoryMemory)
  const isKept = has(world, world.session, StoryMemory)
  return {
    visits: ((isKept && visits[world.session]) || {}) as KnotVisits,
    unfinished: ((isKept && unfinished[world.session]) || {}) as Record<string, Deed[]>,
  }
}

/** A part with no name is known by its position, which an edit of its knot may change. */
export function visitsFor(world: World, { knots }: Script): Counts {
  const entries = Object.entries(memoryOf(world).visits).flatMap(([knot, { hash, counts }]) =>
    Object.entries(counts).filter(
      ([path]) => knots[knot]?.hash === hash || !/\.(\w-)?\d/.test(path),
    ),
  )
  return Object.fromEntries(entries)
}

/** The knots that finished scenes have passed through. */
export function playedKnots(world: World): string[] {
  return Object.keys(memoryOf(world).visits)
}

export function unfinishedDeeds(world: World, knot: string): readonly Deed[] {
  const { unfinished } = memoryOf(world)
  return Object.hasOwn(unfinished, knot) ? unfinished[knot] : []
}

/** Choices are left out, so that `*` means once in a conversation and none runs dry. */
export function remember(world: World, { knots }: Script, counts: Counts): void {
  const visits = new Map<string, { hash: number; counts: Record<string, number> }>()
  for (const [path, count] of Object.entries(counts)) {
    const [knot] = path.split('.')
    if (!Object.hasOwn(knots, knot) || /\.c-\d+$/.test(path)) continue
    const own = visits.get(knot) ?? { hash: knots[knot].hash, counts: {} }
    own.counts[path] = count
    visits.set(knot, own)
  }
  add(
    world,
    world.session,
    StoryMemory.with({ ...memoryOf(world), visits: Object.fromEntries(visits) }),
  )
}

export function leaveUnfinished(world: World, knot: string, deeds: readonly Deed[]): void {
  const { visits, unfinished } = memoryOf(world)
  const others = Object.entries(unfinished).filter(([name]) => name !== knot)
  const all = deeds.length > 0 ? [...others, [knot, deeds]] : others
  add(world, world.session, StoryMemory.with({ visits, unfinished: Object.fromEntries(all) }))
}
