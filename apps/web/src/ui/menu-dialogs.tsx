import type { JSX } from 'preact'
import type { App } from '../app.ts'
import { exportReplay, exportSave } from '../files/export-game.ts'
import { keyName } from '../input/keys.ts'
import { directionOf, isQuitting } from '../play/meanings.ts'
import { type Control, settings } from '../storage/settings.ts'
import { Button } from './button.tsx'
import { ExportRecordingButton } from './export-recording-button.tsx'
import { Dialog } from './widgets.tsx'

/** The keys as they are bound now. */
export function ControlsList(): JSX.Element {
  const { keys } = settings.value
  const named = (control: Control): string =>
    keys[control].filter(Boolean).map(keyName).join(' or ')
  const moves = [0, 1].map((slot) =>
    (['north', 'west', 'south', 'east'] as const)
      .map((control) => keyName(keys[control][slot]))
      .join(' ')
      .replace('Up Left Down Right', 'Arrows'),
  )
  const rows = {
    Move: moves.join(' or '),
    'Confirm, skip': named('confirm'),
    Choose: '1 to 9, or click',
    'Back, menu': keyName(keys.back[0]),
    'Map, battle hint': named('map'),
  }
  return (
    <dl class="controls-list">
      {Object.entries(rows).map(([what, how]) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>{how}</dd>
        </div>
      ))}
    </dl>
  )
}

export function HelpDialog({ app }: { app: App }): JSX.Element {
  return (
    <Dialog title="Controls" class="narrow" onClose={() => app.openDialog(undefined)}>
      <ControlsList />
      <p>
        Click or tap a place on the map to walk there. On a gamepad, A confirms, B goes back, and Y
        gives a hint or opens the map.
      </p>
    </Dialog>
  )
}

/** The pause menu. It repeats the map's actions, which a gamepad has no digits to pick. */
export function MenuDialog({ app }: { app: App }): JSX.Element | null {
  const { session } = app
  if (!session) return null
  const prompt = session.presenter.prompt.value
  const actions = prompt?.kind === 'map' ? prompt.choices : []
  return (
    <Dialog title="Menu" class="narrow" onClose={() => app.openDialog(undefined)}>
      {actions
        .filter((choice) => !directionOf(choice) && !isQuitting(choice))
        .map(({ id, label, irreversible }) => (
          <Button key={id} irreversible={irreversible} onClick={() => app.choose(id)}>
            {label}
          </Button>
        ))}
      {prompt?.kind === 'map' && <Button onClick={() => app.openDialog('map')}>Map</Button>}
      <Button onClick={() => app.openDialog('settings')}>Settings</Button>
      <Button onClick={() => app.openDialog('help')}>Controls</Button>
      <Button onClick={() => exportSave(session.game)}>Export save</Button>
      <Button onClick={() => exportReplay(session.game)}>Export replay</Button>
      <ExportRecordingButton game={session.game} />
      <Button onClick={() => app.goTo({ name: 'title' })}>Save and go to title</Button>
    </Dialog>
  )
}

export function QuitDialog({ app }: { app: App }): JSX.Element {
  function quit(): void {
    app.openDialog(undefined)
    const choice = app.session?.game.prompt().choices.find(isQuitting)
    if (choice) void app.session?.send(choice.id)
  }
  return (
    <Dialog title="End this game?" class="narrow" onClose={() => app.openDialog(undefined)}>
      <p>Quitting ends the journey for good. To come back to it later, go to the title instead.</p>
      <Button onClick={() => app.goTo({ name: 'title' })}>Save and go to title</Button>
      <Button class="danger" irreversible onClick={quit}>
        Quit
      </Button>
    </Dialog>
  )
}
