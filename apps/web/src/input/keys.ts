/** Held, these make shortcuts for the browser, or they lock. So the game never hears them. */
const RESERVED = /^(Control|Alt|Meta|OS|Fn|CapsLock|NumLock|ScrollLock|Unidentified)/

export function canBind(code: string): boolean {
  return code !== '' && !RESERVED.test(code)
}

/** A key's name for players: `KeyW` is `W`, and `ArrowUp` is `Up`. */
export function keyName(code: string): string {
  const words = code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
  return words.replace('Escape', 'Esc') || 'None'
}
