import type { JSX } from 'preact'
import { Button } from '../ui/button.tsx'
import { Icon, type IconName } from '../ui/icons.tsx'

const LAST_DIGIT = 9

interface ActionProps {
  icon: IconName
  label: string
  /** The key that picks it. */
  digit?: number
  irreversible?: boolean
  onClick(): void
}

/** A button of the heads-up display. A campaign's own has no picture that says what it does. */
export function Action({ icon, label, digit, ...rest }: ActionProps): JSX.Element {
  const isOwn = icon === 'action'
  return (
    <Button class={`action ${isOwn ? '' : 'pictured'}`} aria-label={label} {...rest}>
      {digit && digit <= LAST_DIGIT && <kbd>{digit}</kbd>}
      {!isOwn && <Icon name={icon} />}
      <span class="caption">{label}</span>
    </Button>
  )
}
