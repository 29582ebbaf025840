import type { Game, GameEvent, View } from '@tallgrass/engine'

/** Half of more than any screen shows, in cells. */
const REACH = { x: 32, y: 24 }

/** A game's view, widened to take in wherever the camera is, or goes in these events. */
export function viewFor(game: Pick<Game, 'view'>, events: readonly GameEvent[] = []): View {
  const view = game.view()
  const pans = events.flatMap((event) => (event.type === 'cameraMoved' && event.to) || [])
  const spots = [view.trainer, ...pans, view.stagecraft?.camera ?? []].flat()
  if (spots.length === 1) return view
  const [across, down] = [spots.map(({ x }) => x), spots.map(({ y }) => y)]
  const x = Math.max(0, Math.min(...across) - REACH.x)
  const y = Math.max(0, Math.min(...down) - REACH.y)
  const [width, height] = [Math.max(...across) + REACH.x - x, Math.max(...down) + REACH.y - y]
  return game.view({ x, y, width, height })
}
