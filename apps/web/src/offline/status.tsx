import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { downloadsDone } from './played.ts'
import { isStored } from './register.ts'
import './status.css'

const NEWS_MS = 4000

/** Says that the game is stored: on the title screen, and elsewhere only while that is news. */
export function OfflineStatus({ app }: { app: App }): JSX.Element {
  const stored = isStored.value && !app.session?.presenter.directions.isFaded.value
  const onTitle = app.screen.value.name === 'title'
  const downloads = downloadsDone.value
  const [told, setTold] = useState(-1)
  const isNews = told !== downloads
  useEffect(() => {
    const timer = stored ? setTimeout(setTold, onTitle ? 0 : NEWS_MS, downloads) : undefined
    return () => clearTimeout(timer)
  }, [stored, onTitle, downloads])
  return (
    <p class="offline-status" aria-live="polite">
      {stored && (onTitle || isNews) && <span>Ready to play offline</span>}
    </p>
  )
}
