import type { Choice, Command, Prompt } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'
import { spoken } from './events.ts'
import { ownLines, profileText } from './standard-battle.ts'

function choiceLine(choice: Choice, index: number, { team }: Prompt): string {
  const { label, disabled, pokemon, element, isOn } = choice
  const profile = team?.members.find(({ key }) => key === pokemon?.key)
  const typed = team && element ? `${element}, ${choice.hint}` : choice.hint
  const hint = profile ? profileText(profile) : typed
  const name = pokemon?.name === label ? hpLine(pokemon) : label
  const ailment = choice.member && !profile && pokemon?.ailment ? ` [${pokemon.ailment}]` : ''
  const aside = hint ? ` (${hint})` : ''
  const state = isOn === undefined ? '' : `: ${isOn ? 'on' : 'off'}`
  return `${index + 1}. ${name}${ailment}${aside}${state}${disabled ? ` - ${disabled}` : ''}`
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
  const lines = hasMenu(prompt) ? choices.map((one, at) => choiceLine(one, at, prompt)) : []
  const menu = [...table, ...ownLines(prompt), ...lines]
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
