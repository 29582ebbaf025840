import type { Game, GameEvent, View } from '@tallgrass/engine'

/** Half of more than any screen shows, in cells. */
const REACH = { x: 24, y: 20 }

/** From before the first spot to past the last. Near an edge it slides, so that it keeps its size. */
function span(spots: readonly number[], reach: number, limit: number): [number, number] {
  const length = Math.max(...spots) - Math.min(...spots) + 2 * reach
  return [Math.max(0, Math.min(Math.min(...spots) - reach, limit - length)), length]
}

/** A game's view for the picture, wide enough for wherever the camera is, or goes in these events. */
export function viewFor(game: Pick<Game, 'view'>, events: readonly GameEvent[] = []): View {
  const bare = game.view({ x: 0, y: 0, width: 0, height: 0 })
  if (!bare.area) return bare
  const pans = events.flatMap((event) => (event.type === 'cameraMoved' && event.to) || [])
  const spots = [bare.trainer, ...pans, bare.stagecraft?.camera ?? []].flat()
  const [across, down] = [spots.map(({ x }) => x), spots.map(({ y }) => y)]
  const [x, width] = span(across, REACH.x, bare.area.width)
  const [y, height] = span(down, REACH.y, bare.area.height)
  return game.view({ x, y, width, height, landscape: true })
}
