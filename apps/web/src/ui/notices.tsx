import type { JSX } from 'preact'
import { attempt, dismiss, notices } from '../notices.ts'
import { Button } from './widgets.tsx'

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
