import type { Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import type { PlaySession } from '../play/play-session.ts'
import { loadAllScreens, screenFor } from './load-screens.ts'
import { OpenMenu } from './screen-props.ts'

/** So that the downloads do not compete with the first steps. */
const LOAD_AHEAD_AFTER_MS = 1500

/** The screen that dresses the prompt, if it has one. Between two such prompts it stays up. */
export function useScreen(session: PlaySession, openMenu: () => void): JSX.Element | undefined {
  const { presenter, game } = session
  const last = useRef<Prompt | undefined>(undefined)
  const hasWalked = session.hasWalked.value
  useEffect(() => {
    const timer = hasWalked ? setTimeout(loadAllScreens, LOAD_AHEAD_AFTER_MS) : undefined
    return () => clearTimeout(timer)
  }, [hasWalked])
  const prompt = presenter.prompt.value ?? (screenFor(game.prompt()) && last.current)
  last.current = prompt
  const screen = screenFor(prompt)
  useLayoutEffect(() => {
    stage.isCovered = screen !== undefined
    return () => {
      stage.isCovered = false
    }
  }, [screen])
  if (!screen || !prompt) return undefined
  return (
    <OpenMenu.Provider value={openMenu}>
      <screen.View prompt={prompt} session={session} />
    </OpenMenu.Provider>
  )
}
