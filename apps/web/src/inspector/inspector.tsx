// The way into the inspector. Only a page of `tallgrass serve --campaign DIR` loads this.
import './inspector.css'
import { signal } from '@preact/signals'
import { type ComponentType, type JSX, render } from 'preact'
import type { App } from '../app.ts'
import { attempt } from '../notices.ts'
import type { PanelProps } from './inspector-panel.tsx'
import { Past } from './past.ts'

const isOpen = signal(false)
const panel = signal<ComponentType<PanelProps> | undefined>(undefined)

function toggle(): void {
  void attempt(async () => {
    panel.value ??= (await import('./inspector-panel.tsx')).InspectorPanel
    isOpen.value = !isOpen.value
  })
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, select, textarea')
}

/** The game hears none of what is typed in a field, nor the keys that press a button. */
function keepKeys(event: KeyboardEvent): void {
  if (event.code === 'Escape') isOpen.value = false
  if (isField(event.target) || ['Enter', 'Space', 'Escape'].includes(event.code))
    event.stopPropagation()
}

function Inspector({ app, past }: { app: App; past: Past }): JSX.Element | null {
  const { session } = app
  const Panel = panel.value
  if (!session) return null
  return isOpen.value && Panel ? (
    <Panel session={session} past={past} onClose={toggle} />
  ) : (
    <button type="button" class="inspector-button" title="Inspector (`)" onClick={toggle}>
      Inspect
    </button>
  )
}

export function offerInspector(app: App): void {
  const root = document.body.appendChild(document.createElement('div'))
  root.addEventListener('keydown', keepKeys)
  root.addEventListener('keyup', (event) => event.code === 'Space' && event.stopPropagation())
  addEventListener('keydown', ({ code, target, repeat }) => {
    if (code === 'Backquote' && !repeat && !isField(target) && app.session) toggle()
  })
  render(<Inspector app={app} past={new Past(app)} />, root)
}
