import type { ComponentType, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { attempt } from '../notices.ts'
import { Button } from '../ui/button.tsx'
import type { BattleProps } from './hud.tsx'

export type BattleDialogProps = BattleProps & { onClose(): void }
type Loaded = ComponentType<BattleDialogProps>

const DIALOGS: Readonly<Record<string, () => Promise<Loaded>>> = {
  Log: async () => (await import('./log-dialog.tsx')).LogDialog,
  Info: async () => (await import('./info-dialog.tsx')).InfoDialog,
}

/** Log and Info, and the dialog that is open. A click leaves the cursor in the menu. */
export function BattleButtons(props: BattleProps): JSX.Element {
  const [open, setOpen] = useState<{ View: Loaded }>()
  return (
    <>
      {Object.entries(DIALOGS).map(([name, load]) => (
        <Button
          key={name}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => attempt(async () => setOpen({ View: await load() }))}
        >
          {name}
        </Button>
      ))}
      {open && <open.View {...props} onClose={() => setOpen(undefined)} />}
    </>
  )
}
