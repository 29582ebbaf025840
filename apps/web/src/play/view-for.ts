import type { Cell } from '@tallgrass/areas'
import type { Game, GameEvent, View } from '@tallgrass/engine'
import { isUneventful } from './motions.ts'

/** Half of more than any screen shows, in cells. */
const REACH = { x: 22, y: 18 }
/** The window moves by this many cells at a time, since the land is gone over whenever it does. */
const STRIDE = 8

/** From before the first spot to past the last. Near an edge it slides, so that it keeps its size. */
function span(spots: readonly number[], reach: number, limit: number): [number, number] {
  const length = Math.max(...spots) - Math.min(...spots) + 2 * reach + STRIDE
  const start = Math.floor((Math.min(...spots) - reach) / STRIDE) * STRIDE
  return [Math.max(0, Math.min(start, limit - length)), length]
}

/** Where the trainer has walked to, if that is all that has happened since `last`. */
function walkedTo(last: View | undefined, events: readonly GameEvent[]): Cell | undefined {
  if (!last || !isUneventful(events)) return undefined
  const moves = events.flatMap((it) =>
    it.type === 'moved' && it.who === last.trainer.key ? it : [],
  )
  return moves.at(-1)?.to
}

/**
 * A game's view for the picture, wide enough for wherever the camera is, or goes in these events.
 * `last`, the view before them, saves a plain step from taking two.
 */
export function viewFor(
  game: Pick<Game, 'view'>,
  events: readonly GameEvent[] = [],
  last?: View,
): View {
  const walked = walkedTo(last, events)
  const rough = (walked && last) ?? game.view({ x: 0, y: 0, width: 0, height: 0 })
  if (!rough.area) return rough
  const pans = events.flatMap((event) => (event.type === 'cameraMoved' && event.to) || [])
  const spots = [walked ?? rough.trainer, ...pans, rough.stagecraft?.camera ?? []].flat()
  const [across, down] = [spots.map(({ x }) => x), spots.map(({ y }) => y)]
  const [x, width] = span(across, REACH.x, rough.area.width)
  const [y, height] = span(down, REACH.y, rough.area.height)
  return game.view({ x, y, width, height, landscape: true })
}
