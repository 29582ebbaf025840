import { type Control, settings } from '../storage/settings.ts'
import { controls, type Intent } from './controls.ts'

function controlOf(code: string): Control | undefined {
  const bound = Object.entries(settings.value.keys).find(
    ([, codes]) => code && codes.includes(code),
  )
  return bound?.[0] as Control | undefined
}

function intentOf(code: string): Intent | undefined {
  const control = controlOf(code) ?? (code === 'NumpadEnter' ? controlOf('Enter') : undefined)
  if (control) return control
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)
  return digit ? Number(digit[1]) : undefined
}

/** In a text box every key is left alone, but for the few that lead out of it. */
function belongsToField({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement) return code !== 'Escape'
  const isText = target instanceof HTMLInputElement && target.type !== 'range'
  return isText && !['Escape', 'ArrowUp', 'ArrowDown'].includes(code)
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return
  // A held Enter would otherwise submit each text box that appears.
  if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLInputElement)
    event.preventDefault()
  const intent = belongsToField(event) ? undefined : intentOf(event.code)
  if (intent === undefined) return
  event.preventDefault()
  if (!event.repeat) controls.press(event.code, intent)
}

export function listenToKeyboard(): void {
  addEventListener('keydown', onKeyDown)
  addEventListener('keyup', (event) => {
    controls.release(event.code)
    // Some browsers click the focused button as Space comes up.
    if (event.code === 'Space' && intentOf('Space') && !belongsToField(event))
      event.preventDefault()
  })
  addEventListener('blur', () => controls.releaseAll())
  document.addEventListener('visibilitychange', () => controls.releaseAll())
}
