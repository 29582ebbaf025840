import type { JSX } from 'preact'
import type { App } from '../app.ts'
import { exportSave } from '../files/export-game.ts'
import { TROUBLES } from '../storage/announced-autosave.ts'
import { Button } from './button.tsx'
import { Dialog } from './widgets.tsx'

/** Comes between a game that is not saved and whatever would close it. */
export function UnsavedDialog({ app }: { app: App }): JSX.Element | null {
  const { session, leaving } = app
  if (!session || !leaving) return null
  const stay = (): void => app.openDialog(undefined)
  function saveApart(): void {
    session?.autosave.fork()
    leaving?.answer('retry')
  }
  return (
    <Dialog title="Not saved" class="narrow" onClose={stay}>
      <p>{TROUBLES[leaving.trouble]} If you leave now, what you played here is lost.</p>
      <Button onClick={stay}>Stay in the game</Button>
      {session.autosave.isStale && (
        <Button onClick={saveApart}>Save in a new slot and leave</Button>
      )}
      <Button onClick={() => exportSave(session.game)}>Export save</Button>
      <Button class="danger" irreversible onClick={() => leaving.answer('leave')}>
        Leave without saving
      </Button>
    </Dialog>
  )
}
