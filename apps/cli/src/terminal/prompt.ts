import type { Choice, Command, Prompt } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'
import { spoken } from './events.ts'

function choiceLine({ label, hint, disabled, pokemon }: Choice, index: number): string {
  const name = pokemon?.name === label ? hpLine(pokemon) : label
  const aside = hint ? ` (${hint})` : ''
  return `${index + 1}. ${name}${aside}${disabled ? ` - ${disabled}` : ''}`
}

/** Where text is required, a line of digits is text too, so the menu cannot be offered. */
function hasMenu({ input }: Prompt): boolean {
  return !input || input.optional === true
}

export function questionLines(prompt: Prompt): string[] {
  const { text, speaker, input, choices, facts = [] } = prompt
  const table = facts.map(
    ({ label, value, element }) => `  ${label}${element ? ` (${element})` : ''}: ${value}`,
  )
  const menu = [...table, ...(hasMenu(prompt) ? choices.map(choiceLine) : [])]
  if (!input) return [spoken(text, speaker), ...menu]
  const ending = input.optional ? ', or a number from the menu' : ''
  const field = `${input.label} (up to ${input.maxLength} characters${ending}):`
  return [spoken(text, speaker), ...menu, field]
}

/** What a line means as an answer; undefined if it is not on the menu. */
export function commandOf(prompt: Prompt, line: string): Command | undefined {
  const isNumber = hasMenu(prompt) && /^\d+$/.test(line.trim())
  const choice = isNumber ? prompt.choices[Number(line) - 1] : undefined
  return choice?.id ?? (prompt.input && { text: line })
}
