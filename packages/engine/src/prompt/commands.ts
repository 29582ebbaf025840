import type { Command, Prompt, TextInput } from './prompt.ts'

/** Control codes, line breaks, unpaired surrogates and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u
/** No real character needs more code units than this, accents and joined emoji included. */
const UNITS_A_CHARACTER = 16

function refuseText(text: string, { label, maxLength, optional }: TextInput): string | undefined {
  const what = label.toLowerCase()
  if (INVISIBLE.test(text) && !(optional && text === '')) return `The ${what} cannot be empty.`
  const tooLong =
    text.length > maxLength * UNITS_A_CHARACTER ||
    [...new Intl.Segmenter().segment(text)].length > maxLength
  if (tooLong) return `That ${what} is too long: the limit is ${maxLength} characters.`
  if (UNPRINTABLE.test(text)) return `The ${what} cannot contain control characters.`
  return undefined
}

/** Why the prompt does not accept a command, or undefined if it does. */
export function refusalOf(prompt: Prompt, command: Command): string | undefined {
  if (prompt.choices.length === 0) return 'The game is over.'
  if (typeof command !== 'string' && typeof command?.text === 'string' && prompt.input) {
    return refuseText(command.text.trim(), prompt.input)
  }
  const choice = prompt.choices.find(({ id }) => id === command)
  if (choice) return choice.disabled || undefined
  return `That is not one of the choices: ${prompt.choices.map(({ id }) => id).join(', ')}.`
}

/** A command as the player saw it: the choice's label, or the text that was typed. */
export function labelOf({ choices }: Prompt, command: Command): string {
  if (typeof command !== 'string') return command.text
  return choices.find(({ id }) => id === command)?.label ?? command
}
