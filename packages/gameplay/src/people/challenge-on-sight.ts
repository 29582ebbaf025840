import { type Cell, type Direction, neighbour } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { emit, has, keyOf } from '@tallgrass/engine'
import {
  distance,
  Encounter,
  isVisible,
  moveTo,
  positionOf,
  reveal,
  type SiteContext,
  type StepContext,
  terrainKindAt,
  thingsAt,
  turnTo,
} from '@tallgrass/overworld'
import { canBattle } from '../party/party-choices.ts'
import { wildPokemon } from '../wildlife/wild-pokemon.ts'
import { postOf } from './people.ts'

/** The state of someone who challenges on sight. */
export const CHALLENGER = { beaten: 'u8' } as const
/** Nobody sees further than this. */
export const LONGEST_SIGHT = 6

type Watch = { readonly facing: Direction; readonly sight: number }
type Challenger = SiteContext<typeof CHALLENGER, Watch>

function walkable(world: World, cell: Cell): boolean {
  const kind = terrainKindAt(world, cell)
  return !!kind && !kind.blocks
}

/** The cells between the challenger and the trainer, if the trainer is in plain view. */
function approachOf(context: Challenger): Cell[] | undefined {
  const { world, trainer, self, properties } = context
  const target = positionOf(world, trainer)
  const path: Cell[] = []
  let cell = positionOf(world, self)
  while (path.length < properties.sight) {
    cell = neighbour(cell, properties.facing)
    if (distance(cell, target) === 0) return path
    const hidden = thingsAt(world, cell).some(
      (thing) =>
        has(world, thing, Encounter) &&
        isVisible(world, thing) &&
        !has(world, thing, wildPokemon.component),
    )
    if (hidden || !walkable(world, cell)) break
    path.push(cell)
  }
  return undefined
}

/** An `onStep` that walks up to a trainer in view, and begins the encounter. */
export function challengeOnSight(context: StepContext<typeof CHALLENGER, Watch>): void {
  const { world, trainer, self, state, busy, meet } = context
  const path =
    state.beaten[self] || busy || !canBattle(world, trainer) ? undefined : approachOf(context)
  if (!path) return
  reveal(world, [positionOf(world, self), ...path])
  emit(world, { type: 'emoted', who: keyOf(world, self), emote: 'alert' })
  for (const cell of path) moveTo(world, self, cell)
  meet()
}

/** Walks back, so that nobody is ever left standing in a way that the map meant to be open. */
export function returnToPost(context: Challenger): void {
  const { world, self } = context
  const post = postOf(world, self)
  for (let at = positionOf(world, self); distance(at, post) > 0; at = positionOf(world, self)) {
    moveTo(world, self, { x: at.x + Math.sign(post.x - at.x), y: at.y + Math.sign(post.y - at.y) })
  }
  turnTo(world, self, context.properties.facing)
}
