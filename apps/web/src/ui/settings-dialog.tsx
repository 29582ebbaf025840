import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { keyName } from '../input/keyboard.ts'
import { audio } from '../media.ts'
import {
  bindKey,
  type Control,
  changeSettings,
  DEFAULT_KEYS,
  SPEEDS,
  settings,
} from '../storage/settings.ts'
import { Button, Dialog, Options } from './widgets.tsx'

const CONTROL_NAMES: Readonly<Record<Control, string>> = {
  north: 'Up',
  south: 'Down',
  west: 'Left',
  east: 'Right',
  confirm: 'Confirm',
  back: 'Back',
  map: 'Map',
}
const ON_OFF = { Off: false, On: true }

function Volume({ label, field }: { label: string; field: 'music' | 'effects' }): JSX.Element {
  return (
    <label class="volume">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={Math.round(settings.value[field] * 100)}
        onInput={(event) => {
          changeSettings({ [field]: event.currentTarget.valueAsNumber / 100 })
          if (field === 'effects') audio.effect('item')
        }}
      />
    </label>
  )
}

function KeyButton({ control, slot }: { control: Control; slot: number }): JSX.Element {
  const [listening, setListening] = useState(false)
  useEffect(() => {
    if (!listening) return
    function capture(event: KeyboardEvent): void {
      // Tab stays the way to move focus, and so the way to cancel.
      if (event.code === 'Tab') return
      event.preventDefault()
      event.stopImmediatePropagation()
      if (event.repeat) return
      bindKey(control, slot, event.code)
      setListening(false)
    }
    addEventListener('keydown', capture, true)
    return () => removeEventListener('keydown', capture, true)
  }, [listening, control, slot])
  const shown = listening ? 'Press a key' : keyName(settings.value.keys[control][slot])
  return (
    <Button
      aria-label={`${CONTROL_NAMES[control]}, key ${slot + 1}: ${shown}`}
      onClick={() => setListening(true)}
      onBlur={() => setListening(false)}
    >
      {shown}
    </Button>
  )
}

export function SettingsDialog({ app }: { app: App }): JSX.Element {
  const { muted, speed, reducedMotion } = settings.value
  return (
    <Dialog title="Settings" onClose={() => app.openDialog(undefined)}>
      <Volume label="Music" field="music" />
      <Volume label="Effects" field="effects" />
      <Options
        label="Mute"
        options={ON_OFF}
        value={muted}
        onChange={(muted) => changeSettings({ muted })}
      />
      <Options<number>
        label="Speed"
        options={SPEEDS}
        value={speed}
        onChange={(speed) => changeSettings({ speed })}
      />
      <Options
        label="Reduced motion"
        options={ON_OFF}
        value={reducedMotion}
        onChange={(reducedMotion) => changeSettings({ reducedMotion })}
      />
      <h3>Keys</h3>
      {(Object.keys(CONTROL_NAMES) as Control[]).map((control) => (
        <fieldset key={control} class="options">
          <legend>{CONTROL_NAMES[control]}</legend>
          <KeyButton control={control} slot={0} />
          <KeyButton control={control} slot={1} />
        </fieldset>
      ))}
      <Button irreversible onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        Reset keys
      </Button>
    </Dialog>
  )
}
