import { effect } from '@preact/signals'
import type { App } from '../app.ts'

/** Someone who stays this long on one screen is not waiting for a game to load. */
const IDLE_MS = 5000

/** Storing the whole game must not compete with what a player needs for their first step. */
export async function whenUnderWay({ screen, loading }: App): Promise<void> {
  let stop: (() => void) | undefined
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      const shown = screen.value
      const { hasWalked, presenter } = shown.name === 'play' ? shown.session : {}
      if (hasWalked?.value || presenter?.status.value.battle) resolve()
      const idle = loading.value ? undefined : setTimeout(resolve, IDLE_MS)
      return () => clearTimeout(idle)
    })
  })
  stop?.()
}
