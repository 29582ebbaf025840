import type { JSX } from 'preact'
import { strayNote } from '../input/stray-presses.ts'
import { attempt, dismiss, notices } from '../notices.ts'
import { Button } from './button.tsx'

/** Says why a press did nothing. It moves no button and takes no click. */
export function StrayNote(): JSX.Element {
  return (
    <div class="stray-note" aria-live="polite">
      {strayNote.value && <p class="panel">{strayNote.value}</p>}
    </div>
  )
}

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map(({ topic, text, actions = [] }) => (
        <div key={topic} class="panel notice">
          <p role="alert">{text}</p>
          <div class="row">
            {actions.map(({ label, run }) => (
              <Button key={label} onClick={() => attempt(run)}>
                {label}
              </Button>
            ))}
            <Button onClick={() => dismiss(topic)}>Dismiss</Button>
          </div>
        </div>
      ))}
    </div>
  )
}
