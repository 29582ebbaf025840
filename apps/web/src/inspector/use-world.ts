import type { World } from '@tallgrass/engine'
import type { PlaySession } from '../play/play-session.ts'

/** Reads the world, and has the component do so again after every command. */
export function useWorld<T>(session: PlaySession, look: (world: World) => T): T {
  void session.presenter.view.value
  return session.game.read(look)
}
