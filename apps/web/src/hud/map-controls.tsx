import type { Choice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { App } from '../app.ts'
import { controls } from '../input/controls.ts'
import { offerFocus } from '../input/focus.ts'
import { screenArrived } from '../input/stray-presses.ts'
import { directionOf } from '../play/meanings.ts'
import { Button } from '../ui/button.tsx'
import { iconFor } from '../ui/icons.tsx'
import { Action } from './action.tsx'

function release({ pointerId }: PointerEvent): void {
  controls.release(`pointer ${pointerId}`)
}

// The pad may be gone by the time that the pointer lifts, as after a step through a door.
addEventListener('pointerup', release)
addEventListener('pointercancel', release)

function PadButton({ app, choice }: { app: App; choice: Choice }): JSX.Element | null {
  const pressed = useRef(false)
  const direction = directionOf(choice)
  if (!direction) return null
  return (
    <Button
      class={`arrow ${direction}`}
      aria-label={choice.label}
      aria-disabled={choice.disabled ? true : undefined}
      title={choice.disabled}
      onPointerDown={({ pointerId, button }) => {
        pressed.current = button === 0
        if (pressed.current) controls.press(`pointer ${pointerId}`, direction)
      }}
      onPointerLeave={release}
      onContextMenu={(event) => event.preventDefault()}
      // A keyboard or a screen reader clicks without pressing first.
      onClick={({ detail }) => {
        if (!pressed.current || detail === 0) app.choose(choice.id)
        pressed.current = false
      }}
    />
  )
}

/** The map's prompt: a pad that walks while held, and the campaign's other actions. */
export function MapControls({
  app,
  choices,
}: {
  app: App
  choices: readonly Choice[]
}): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null)
  useLayoutEffect(() => {
    screenArrived()
    offerFocus(group.current)
  }, [])
  return (
    <fieldset class="map-controls" aria-label="Where to?" tabIndex={-1} ref={group}>
      <div class="pad">
        {choices.map((choice) => (
          <PadButton key={choice.id} app={app} choice={choice} />
        ))}
      </div>
      <div class="actions">
        {choices.map((choice, index) =>
          directionOf(choice) ? null : (
            <Action
              key={choice.id}
              icon={iconFor(choice)}
              label={choice.label}
              digit={index + 1}
              irreversible={choice.irreversible}
              onClick={() => app.choose(choice.id)}
            />
          ),
        )}
        <Action icon="map" label="Map" onClick={() => app.openDialog('map')} />
      </div>
    </fieldset>
  )
}
