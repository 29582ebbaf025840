import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { notices } from '../notices.ts'
import { Button } from '../ui/button.tsx'
import { Notices } from '../ui/notices.tsx'
import { Dialog } from '../ui/widgets.tsx'
import './notice-fold.css'

/** Notices take the room that the plates leave. A phone has none, so there a button opens them. */
export function BattleNotices(): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  const hasAny = notices.value.length > 0
  const brief = notices.value.length === 1 ? notices.value[0].brief : undefined
  useEffect(() => {
    if (!hasAny) setOpen(false)
  }, [hasAny])
  return (
    <>
      <Notices />
      {hasAny && (
        <Button class="notice-fold" aria-label={brief ?? 'Notice'} onClick={() => setOpen(true)}>
          {!brief && <strong>!</strong>}
          {brief ?? 'Notice'}
        </Button>
      )}
      {isOpen && (
        <Dialog title="Notice" onClose={() => setOpen(false)}>
          {null}
        </Dialog>
      )}
    </>
  )
}
