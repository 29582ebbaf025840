import type { Choice, Direction } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { App } from '../app.ts'
import { controls, isDirection } from '../input/controls.ts'
import { screenArrived } from '../input/stray-presses.ts'
import { Button } from './widgets.tsx'

function PadButton({ app, choice }: { app: App; choice: Choice }): JSX.Element {
  const release = ({ pointerId }: PointerEvent): void => controls.release(`pointer ${pointerId}`)
  const pressed = useRef(false)
  return (
    <Button
      class={`arrow ${choice.id}`}
      aria-label={choice.label}
      aria-disabled={choice.disabled ? true : undefined}
      title={choice.disabled}
      onPointerDown={({ pointerId, button }) => {
        pressed.current = button === 0
        if (pressed.current) controls.press(`pointer ${pointerId}`, choice.id as Direction)
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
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
export function Pad({ app, choices }: { app: App; choices: readonly Choice[] }): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null)
  useLayoutEffect(() => {
    screenArrived()
    group.current?.focus()
  }, [])
  return (
    <fieldset class="map-controls" aria-label="Where to?" tabIndex={-1} ref={group}>
      <div class="pad">
        {choices
          .filter(({ id }) => isDirection(id))
          .map((choice) => (
            <PadButton key={choice.id} app={app} choice={choice} />
          ))}
      </div>
      <div class="actions">
        {choices.map(({ id, label, irreversible }, index) =>
          isDirection(id) ? null : (
            <Button
              key={id}
              aria-label={label}
              irreversible={irreversible}
              onClick={() => app.choose(id)}
            >
              <kbd>{index + 1}</kbd>
              {label}
            </Button>
          ),
        )}
        <Button onClick={() => app.openDialog('map')}>Map</Button>
      </div>
    </fieldset>
  )
}
