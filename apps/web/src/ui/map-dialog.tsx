import { signal } from '@preact/signals'
import type { ComponentType, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { App } from '../app.ts'
import { messageOf } from '../notices.ts'
import { Dialog } from './widgets.tsx'

const loaded = signal<{ View?: ComponentType<{ app: App }>; failure?: string }>({})

export async function loadMapDialog(): Promise<void> {
  try {
    loaded.value = { View: (await import('../screens/map/map-screen.tsx')).MapScreen }
  } catch (error) {
    loaded.value = { failure: messageOf(error) }
  }
}

/** Loaded on demand. Until then a dialog holds its place, so that no key reaches the game. */
export function MapDialog({ app }: { app: App }): JSX.Element {
  const { View, failure } = loaded.value
  useEffect(() => void (View ?? loadMapDialog()), [View])
  if (View) return <View app={app} />
  return (
    <Dialog title="Map" class="narrow" onClose={() => app.openDialog(undefined)}>
      <p>{failure ? `The map did not load. ${failure}` : 'Unfolding the map...'}</p>
    </Dialog>
  )
}
