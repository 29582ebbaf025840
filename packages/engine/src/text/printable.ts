const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu
const QUOTE_LENGTH = 60

export function hexOf(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')
}

/** Spells out the characters that could steer a terminal or reorder the text around them. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${hexOf(character)}`)
}

/** A user's text as it appears in a message: harmless, short and in quotes. */
export function quoted(text: string): string {
  const shown = text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}...` : text
  return `"${printable(shown)}"`
}
