import type { Sprite } from '../events/events.ts'
import type { Meaning } from './meaning.ts'

/** One possible answer. Every client shows `label`, `hint` and `disabled`. Programs go by `means`. */
export interface Choice {
  readonly id: string
  readonly label: string
  /** Why it cannot be taken now. */
  readonly disabled?: string
  /** What matters about it, such as a price or a damage range. */
  readonly hint?: string
  /**
   * Picking it spends or loses something for good. A client then takes it only from a deliberate
   * press, never from one that was meant for the screen before. `say` what it cost.
   */
  readonly irreversible?: boolean
  /** It turns something on or off, and this is how that stands. */
  readonly isOn?: boolean
  /** What it does, such as `{ type: 'buy', item: 'potion' }`. */
  readonly means?: Meaning
}

export interface TextInput {
  readonly label: string
  /** In characters as a reader counts them, whatever the script. */
  readonly maxLength: number
  /** Empty text is accepted. */
  readonly optional?: boolean
  /** What the box holds at first, in a client that has a box. */
  readonly value?: string
}

/** One row of a table that goes with a prompt. */
export interface Fact {
  readonly label: string
  readonly value: string
}

/** What a prompt may have beyond its text and its choices. */
export interface PromptOptions {
  /** Lets a client dress the prompt: `map`, `battle`, `shop`, `over`... An unknown kind is a menu. */
  readonly kind?: string
  /** The kind to dress it as, where that is not its `kind`. */
  readonly dressedAs?: string
  readonly speaker?: string
  readonly portrait?: Sprite
  /** The id of the choice that Escape picks. */
  readonly back?: string
  /** Shown as a table between the text and the choices. */
  readonly facts?: readonly Fact[]
  /** The prompt also takes text. */
  readonly input?: TextInput
  /** Another player takes the screen here, so a client wipes what the last one left on it. */
  readonly handOver?: boolean
}

/** What the game asks now: its text, its choices, and hints for dressing it. */
export interface Prompt extends PromptOptions {
  readonly kind: string
  readonly text: string
  readonly choices: readonly Choice[]
}

/** A choice's id, or text for a prompt that takes it. */
export type Command = string | { readonly text: string }

/** Labels by id, such as `{ soak: 'Soak', pay: { label: 'Pay', disabled: 'No money.' } }`, or a list. */
export type Choices = Readonly<Record<string, string | Omit<Choice, 'id'>>> | readonly Choice[]

/** The most characters that a name may have. */
export const NAME_LENGTH = 24

export function listChoices(choices: Choices): readonly Choice[] {
  if (Array.isArray(choices)) return choices
  return Object.entries(choices ?? {}).map(([id, choice]) =>
    typeof choice === 'string' ? { id, label: choice } : { ...choice, id },
  )
}

/** The same choices, each marked as one that cannot be undone. */
export function irreversible(choices: Choices): Choice[] {
  return listChoices(choices).map((choice) => ({ ...choice, irreversible: true }))
}

/** The same choices, each with this meaning. */
export function meaning(means: Meaning, choices: Choices): Choice[] {
  return listChoices(choices).map((choice) => ({ ...choice, means }))
}

/** Builds a prompt, and throws if a player could not answer it. */
export function makePrompt(text: string, given: Choices, options: PromptOptions = {}): Prompt {
  const choices = listChoices(given)
  const fault = (what: string): Error => new Error(`The prompt "${text}" ${what}.`)
  if (typeof text !== 'string') throw fault('must start with its text')
  if (choices.every((choice) => choice.disabled)) throw fault('has no enabled choice')
  const ids = new Set<string>()
  for (const { id, label, disabled, hint, means } of choices) {
    if (!id || typeof id !== 'string')
      throw fault("has a choice without an id. Give them as { yes: 'Yes', no: 'No' }")
    if (!label || typeof label !== 'string') throw fault(`has no label for the choice "${id}"`)
    if (disabled && typeof disabled !== 'string') {
      throw fault(`must say in words why the choice "${id}" is disabled`)
    }
    if (hint && typeof hint !== 'string') throw fault(`must give the hint of "${id}" as text`)
    if (means && typeof means.type !== 'string') {
      throw fault(`must give what "${id}" means with a type, such as { type: 'back' }`)
    }
    if (ids.has(id)) throw fault(`has two choices with the id "${id}"`)
    ids.add(id)
  }
  if (options.back && !ids.has(options.back))
    throw fault(`has no choice "${options.back}" to go back by`)
  const { kind = 'menu', speaker = '', input } = options
  if (typeof kind !== 'string' || typeof speaker !== 'string') {
    throw fault('must give its kind and its speaker as text')
  }
  if (input && !(typeof input.label === 'string' && input.maxLength > 0)) {
    throw fault('needs a label and a maxLength for its input')
  }
  // Through JSON, so that it is the same before and after a save.
  return JSON.parse(JSON.stringify({ ...options, kind, text, choices }))
}
