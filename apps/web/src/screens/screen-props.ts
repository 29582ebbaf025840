import type { Prompt } from '@tallgrass/engine'
import { type ComponentType, type Context, createContext } from 'preact'
import type { PlaySession } from '../play/play-session.ts'

export interface ScreenProps {
  /** It stays while the events of an answer play, if the next prompt has a screen too. */
  readonly prompt: Prompt
  readonly session: PlaySession
}

/** Opens the game's own menu, whose button a screen covers. */
export const OpenMenu: Context<() => void> = createContext(() => {})

/** What a screen's file exports. */
export interface ScreenModule {
  readonly View: ComponentType<ScreenProps>
  /** False for a prompt that has the screen's kind but not its data, which then shows as a list. */
  accepts?(prompt: Prompt): boolean
}
