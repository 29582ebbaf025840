import type { Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import type { PlaySession } from '../play/play-session.ts'
import { screenFor } from './load-screens.ts'
import { OpenMenu } from './screen-props.ts'

/** The screen that dresses the prompt, if it has one. Between two such prompts it stays up. */
export function useScreen(session: PlaySession, openMenu: () => void): JSX.Element | undefined {
  const { presenter, game } = session
  const last = useRef<Prompt | undefined>(undefined)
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
