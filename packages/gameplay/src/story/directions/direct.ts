// Stage directions, for ink and TypeScript alike. Each is an event that clients play in its turn.
import type { Cell, Direction } from '@tallgrass/areas'
import {
  type Entity,
  emit,
  ensure,
  keyOf,
  quoted,
  say,
  type View,
  type World,
} from '@tallgrass/engine'
import {
  cellsAround,
  directionTo,
  lookAround,
  moveTo,
  positionOf,
  reveal,
  stepFrom,
  turnTo,
  usualWindow,
  viewMap,
} from '@tallgrass/overworld'
import { itemIdOf, itemKind, takeItem, trainerOf } from '@tallgrass/pokemon'
import { giveGift } from '../../bag/items.ts'
import { stepBehind } from '../../party/follower.ts'
import { journeyTo } from '../../wildlife/stock-wildlife.ts'
import { StoryBook } from '../book.ts'
import { actorOf, PLAYER, type Somebody, spotOf } from './cast.ts'
import { directionNamed, findWay, isTaken, readRoute } from './routes.ts'
import { setStagecraft } from './stagecraft.ts'

export { setStage as quest } from '../progress/quests.ts'

const LONGEST_SECONDS = 10
/** How far around it the camera lifts the fog. */
const CAMERA_SIGHT = 7

function msOf(seconds: number): number {
  ensure(
    seconds >= 0 && seconds <= LONGEST_SECONDS,
    `Give 0 to ${LONGEST_SECONDS} seconds, not ${seconds}.`,
  )
  return Math.round(seconds * 1000)
}

function cellsAlong(world: World, walker: Entity, steps: readonly Direction[]): Cell[] {
  const cells: Cell[] = []
  for (const step of steps) {
    const next = stepFrom(world, cells.at(-1) ?? positionOf(world, walker), step)
    if (!next || isTaken(world, next, walker)) break
    cells.push(next)
  }
  return cells
}

/**
 * Walks somebody by steps, such as `north 3, east`, for as far as the way is open; or finds the way
 * to an anchor, a cell or another's side. Walks that follow each other are shown together.
 */
export function walk(world: World, who: Somebody, route: Somebody | Cell): void {
  const walker = actorOf(world, who)
  if (!walker) return
  const steps = typeof route === 'string' ? readRoute(route) : undefined
  const goal = steps ? undefined : spotOf(world, route)
  const way = goal ? findWay(world, walker, goal) : cellsAlong(world, walker, steps ?? [])
  // With no way there, it is enough that they arrive.
  const cells = way ?? (goal && !isTaken(world, goal, walker) ? [goal] : [])
  reveal(world, [positionOf(world, walker), ...cells])
  for (const cell of cells) {
    moveTo(world, walker, cell)
    if (way && walker === trainerOf(world)) stepBehind(world)
  }
  if (goal && isTaken(world, goal, walker)) face(world, walker, goal)
}

/** Turns somebody in a direction, or towards another. */
export function face(world: World, who: Somebody, towards: Somebody | Cell): void {
  const actor = actorOf(world, who)
  if (!actor) return
  const way = typeof towards === 'string' ? directionNamed(towards) : undefined
  turnTo(world, actor, way ?? directionTo(positionOf(world, actor), spotOf(world, towards)))
}

/** Pops a bubble over somebody's head. */
export function emote(world: World, who: Somebody, bubble: 'alert' | 'heart' | 'question'): void {
  ensure(
    ['alert', 'heart', 'question'].includes(bubble),
    `Use alert, heart or question, not ${quoted(`${bubble}`)}.`,
  )
  const actor = actorOf(world, who)
  if (!actor) return
  reveal(world, [positionOf(world, actor)])
  emit(world, { type: 'emoted', who: keyOf(world, actor), emote: bubble })
}

/** Holds the picture for up to ten seconds. */
export function wait(world: World, seconds: number): void {
  emit(world, { type: 'waited', ms: msOf(seconds) })
}

/** Shakes the picture for up to ten seconds. */
export function shake(world: World, seconds: number): void {
  emit(world, { type: 'shook', ms: msOf(seconds) })
}

/** Pans to somebody, an anchor or a cell, and lifts the fog there. `player` follows the player again. */
export function camera(world: World, spot: Somebody | Cell): void {
  const to = spot === PLAYER || spot === trainerOf(world) ? undefined : spotOf(world, spot)
  if (to) reveal(world, cellsAround(world, to, CAMERA_SIGHT))
  setStagecraft(world, { camera: to && { x: to.x, y: to.y } })
}

/** Fades the picture to `black` or `white`, or back `in`. */
export function fade(world: World, to: 'black' | 'white' | 'in'): void {
  ensure(
    ['black', 'white', 'in'].includes(to),
    `Fade to black, white or in, not ${quoted(`${to}`)}.`,
  )
  setStagecraft(world, { shade: to === 'in' ? undefined : to })
}

/** Plays a sound or a jingle: a built-in one, or a file of the campaign's. */
export function sound(world: World, name: string): void {
  emit(world, { type: 'sounded', sound: name })
}

/** Plays a tune until the scene ends. `none` is silence, and '' the place's own. */
export function music(world: World, name: string): void {
  setStagecraft(world, { music: name || undefined })
}

/** Gives the player an item, by its id or its name, and says so. */
export function give(world: World, item: string, count = 1): void {
  giveGift(world, trainerOf(world), { item: itemIdOf(world, item), count })
}

/** Takes all of `count` from the player, says so and returns true; or takes nothing. */
export function take(world: World, item: string, count = 1): boolean {
  const { id, label } = itemKind(world, itemIdOf(world, item))
  const isTaken = takeItem(world, trainerOf(world), id, count)
  if (isTaken) say(world, `You hand over ${count === 1 ? `the ${label}` : `${label} x${count}`}.`)
  return isTaken
}

/** Takes the player to `house`, or to `house#back`. */
export function go(world: World, place: string): void {
  setStagecraft(world, { camera: undefined })
  if (world.events?.some(({ type }) => type === 'entered')) {
    lookAround(world)
    const { area, trainer } = viewMap(world, { ...usualWindow(world), landscape: true }) as View
    emit(world, { type: 'departed', area, trainer })
  }
  journeyTo(world, place)
  // What happens under the fog is not shown, and the scene may go on here.
  lookAround(world)
}

/** Wins the game and rolls the credits. Play goes on afterwards. */
export function theEnd(world: World): void {
  const { title, credits } = StoryBook.of(world)
  emit(world, { type: 'won' })
  emit(world, { type: 'credits', title, lines: credits })
  say(world, [`${title}: the end.`, ...credits].join('\n'))
}
