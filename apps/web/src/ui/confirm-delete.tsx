import type { JSX } from 'preact'
import { Button } from './button.tsx'
import { useFirstFocus } from './widgets.tsx'

/** Keep it takes the place of Delete, under the pointer. */
export function ConfirmDelete({
  onDelete,
  onKeep,
}: {
  onDelete(): void
  onKeep(): void
}): JSX.Element {
  return (
    <div class="row" ref={useFirstFocus<HTMLDivElement>()}>
      <Button class="danger" irreversible onClick={onDelete}>
        Delete for good
      </Button>
      <Button data-first onClick={onKeep}>
        Keep it
      </Button>
    </div>
  )
}
