import type { ComponentProps, JSX } from 'preact'
import type { App } from '../app.ts'
import { exportReplay, exportSave } from '../files/export-game.ts'
import { keyName } from '../input/keys.ts'
import { directionOf, isQuitting } from '../play/meanings.ts'
import { type Control, settings } from '../storage/settings.ts'
import { Button } from './button.tsx'
import { ExportRecordingButton } from './export-recording-button.tsx'
import { Icon, type IconName, iconFor } from './icons.tsx'
import { Dialog } from './widgets.tsx'

type Rows = Readonly<Record<string, string>>

function Bindings({ rows }: { rows: Rows }): JSX.Element {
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

/** The keys as they are bound now. */
function KeyboardBindings(): JSX.Element {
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
    'Pan, zoom the map': 'Shift and move, + and -',
  }
  return <Bindings rows={rows} />
}

const GAMEPAD = {
  Move: 'Pad or left stick',
  'Confirm, skip': 'A',
  'Back, menu': 'B or Start',
  'Map, battle hint': 'Y or Select',
  'Pan the map': 'Right stick',
  'Zoom, turn a page': 'Shoulders',
}

export function HelpDialog({ app }: { app: App }): JSX.Element {
  return (
    <Dialog title="Controls" class="wide" onClose={() => app.openDialog(undefined)}>
      <div class="devices">
        <div>
          <h3>Keyboard</h3>
          <KeyboardBindings />
        </div>
        <div>
          <h3>Gamepad</h3>
          <Bindings rows={GAMEPAD} />
        </div>
      </div>
      <p>Click or tap a place on the map to walk there.</p>
      <Button onClick={() => app.openDialog('settings')}>Change keys in Settings</Button>
    </Dialog>
  )
}

interface EntryProps extends ComponentProps<typeof Button> {
  icon: IconName
}

function Entry({ icon, children, ...rest }: EntryProps): JSX.Element {
  return (
    <Button {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  )
}

/** The pause menu. It repeats the map's actions, which a gamepad has no digits to pick. */
export function MenuDialog({ app }: { app: App }): JSX.Element | null {
  const { session } = app
  if (!session) return null
  const { game } = session
  const prompt = session.presenter.prompt.value
  const isOnMap = prompt?.kind === 'map'
  const actions = isOnMap ? prompt.choices.filter((choice) => !directionOf(choice)) : []
  const quit = actions.find(isQuitting)
  return (
    <Dialog title="Menu" onClose={() => app.openDialog(undefined)}>
      {isOnMap && (
        <div class="menu-tiles">
          {actions
            .filter((choice) => choice !== quit)
            .map((choice) => (
              <Entry
                key={choice.id}
                icon={iconFor(choice)}
                irreversible={choice.irreversible}
                onClick={() => app.choose(choice.id)}
              >
                {choice.label}
              </Entry>
            ))}
          <Entry icon="map" onClick={() => app.openDialog('map')}>
            Map
          </Entry>
        </div>
      )}
      <div class="menu-rows">
        <Entry icon="settings" onClick={() => app.openDialog('settings')}>
          Settings
        </Entry>
        <Entry icon="controls" onClick={() => app.openDialog('help')}>
          Controls
        </Entry>
        <Entry icon="save" onClick={() => exportSave(game)}>
          Export save
        </Entry>
        <Entry icon="replay" onClick={() => exportReplay(game)}>
          Export replay
        </Entry>
        <ExportRecordingButton game={game}>
          <Icon name="replay" />
        </ExportRecordingButton>
        <Entry icon="title" onClick={() => app.goTo({ name: 'title' })}>
          Save and go to title
        </Entry>
        {quit && (
          <Entry icon="quit" onClick={() => app.choose(quit.id)}>
            {quit.label}
          </Entry>
        )}
      </div>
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
