import {
  type Cell,
  type Direction,
  distance,
  Encounter,
  emit,
  has,
  keyOf,
  moveTo,
  neighbour,
  positionOf,
  reveal,
  type SiteContext,
  type StepContext,
  TERRAIN,
  terrainAt,
  thingsAt,
  turnTo,
} from '@tallgrass/engine'
import { wildPokemon } from '../wild/wild-pokemon.ts'

/** The state of someone who challenges on sight. */
export const LOOKOUT = { beaten: 'u8', postX: 'u16', postY: 'u16' } as const
/** Nobody sees further than this. */
export const LONGEST_SIGHT = 6

type Watch = { readonly facing: Direction; readonly sight: number }
type Lookout = SiteContext<typeof LOOKOUT, Watch>

export function takePost({ world, self, state }: Lookout): void {
  state.postX[self] = positionOf(world, self).x
  state.postY[self] = positionOf(world, self).y
}

/** The cells between the lookout and the trainer, if the trainer is in plain view. */
function approachOf(context: Lookout): Cell[] | undefined {
  const { world, trainer, self, properties } = context
  const target = positionOf(world, trainer)
  const path: Cell[] = []
  let cell = positionOf(world, self)
  while (path.length < properties.sight) {
    cell = neighbour(cell, properties.facing)
    if (distance(cell, target) === 0) return path
    const hidden = thingsAt(world, cell).some(
      (thing) => has(world, thing, Encounter) && !has(world, thing, wildPokemon.component),
    )
    if (hidden || TERRAIN[terrainAt(world, cell) ?? 'X'].blocks) break
    path.push(cell)
  }
  return undefined
}

/** An `onStep` that walks up to a trainer in view, and begins the encounter. */
export function challengeOnSight(context: StepContext<typeof LOOKOUT, Watch>): void {
  const { world, self, state, busy, meet } = context
  const path = state.beaten[self] || busy ? undefined : approachOf(context)
  if (!path) return
  reveal(world, [positionOf(world, self), ...path])
  emit(world, { type: 'emoted', who: keyOf(world, self), emote: 'alert' })
  for (const cell of path) moveTo(world, self, cell)
  meet()
}

/** Walks back, so that nobody is ever left standing in a way that the map meant to be open. */
export function returnToPost(context: Lookout): void {
  const { world, self, state } = context
  const post = { x: state.postX[self], y: state.postY[self] }
  for (let at = positionOf(world, self); distance(at, post) > 0; at = positionOf(world, self)) {
    moveTo(world, self, { x: at.x + Math.sign(post.x - at.x), y: at.y + Math.sign(post.y - at.y) })
  }
  turnTo(world, self, context.properties.facing)
}
