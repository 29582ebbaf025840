import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { canBind, keyName } from '../input/keys.ts'
import { audio } from '../media.ts'
import { allowFetchingSprites, mayFetchSprites, spriteSource } from '../stage/sprite-source.ts'
import {
  bindKey,
  type Control,
  changeSettings,
  DEFAULT_KEYS,
  isMotionReduced,
  type Settings,
  SPEEDS,
  settings,
} from '../storage/settings.ts'
import { Button } from './button.tsx'
import { Dialog, Options } from './widgets.tsx'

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
  /** What the button says while it waits for a key. */
  const [asking, setAsking] = useState<string>()
  const listening = asking !== undefined
  useLayoutEffect(() => {
    if (!listening) return
    function capture(event: KeyboardEvent): void {
      // Tab stays the way to move focus, which cancels too.
      if (event.code === 'Tab') return
      event.preventDefault()
      event.stopImmediatePropagation()
      if (event.repeat) return
      const isShortcut = event.ctrlKey || event.altKey || event.metaKey
      const isRefused = isShortcut || !canBind(event.code)
      if (!isRefused && event.code !== 'Escape') bindKey(control, slot, event.code)
      setAsking(isRefused ? 'Not that key' : undefined)
    }
    addEventListener('keydown', capture, true)
    return () => removeEventListener('keydown', capture, true)
  }, [listening, control, slot])
  const shown = asking ?? keyName(settings.value.keys[control][slot])
  return (
    <Button
      aria-label={`${CONTROL_NAMES[control]}, key ${slot + 1}: ${shown}`}
      onClick={() => setAsking('Press a key')}
      onBlur={() => setAsking(undefined)}
    >
      {shown}
    </Button>
  )
}

export function SettingsDialog({ app }: { app: App }): JSX.Element {
  const { muted, speed } = settings.value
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
      <Options<Settings['text']>
        label="Talk"
        options={{ Waits: 'press', 'Moves on': 'auto' }}
        value={settings.value.text}
        onChange={(text) => changeSettings({ text })}
      />
      <Options
        label="Reduced motion"
        options={ON_OFF}
        value={isMotionReduced.value}
        onChange={(reducedMotion) => changeSettings({ reducedMotion })}
      />
      <Options
        label="Fetch sprites"
        options={ON_OFF}
        value={mayFetchSprites()}
        onChange={allowFetchingSprites}
      />
      <small>
        Those that the game lacks come from {spriteSource.host}, and are kept for offline play.
      </small>
      <h3>Keys</h3>
      <small>Ctrl, Alt, Meta and the lock keys cannot be bound. Esc cancels.</small>
      <div class="key-table">
        {(Object.keys(CONTROL_NAMES) as Control[]).map((control) => (
          <fieldset key={control} class="options">
            <legend>{CONTROL_NAMES[control]}</legend>
            <KeyButton control={control} slot={0} />
            <KeyButton control={control} slot={1} />
          </fieldset>
        ))}
      </div>
      <Button irreversible onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        Reset keys
      </Button>
    </Dialog>
  )
}
