import type { Prompt } from '@tallgrass/engine'
import { useEffect } from 'preact/hooks'
import { lookListeners, type PadLook } from '../input/gamepads.ts'
import type { PlaySession } from '../play/play-session.ts'

/** A gamepad's shoulder buttons turn the page, from wherever the cursor is. */
export function useShoulders(session: PlaySession, { choices }: Prompt): void {
  useEffect(() => {
    function turn({ zoom }: PadLook): void {
      const choice = choices.find(({ means }) => means?.type === 'page' && means.by === zoom)
      if (choice && !document.querySelector('dialog[open]')) void session.send(choice.id)
    }
    lookListeners.add(turn)
    return () => void lookListeners.delete(turn)
  }, [session, choices])
}
