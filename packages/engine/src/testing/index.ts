import type { GameEvent } from '../events/events.ts'
import type { Game } from '../game/game.ts'
import type { Command, Prompt } from '../prompt/prompt.ts'
import { type Dice, diceOf } from '../random/dice.ts'
import { hashText } from '../random/hash.ts'

/**
 * Runs `play` with these rolls in place of the dice's own. It throws if a roll lies outside
 * the range asked for, if one more is asked for, or if one is left over.
 */
export function withRolls<T>(dice: Dice, rolls: readonly number[], play: () => T): T {
  const left = [...rolls]
  dice.script = (min, max) => {
    const next = left.shift()
    if (next === undefined) throw new Error(`A roll from ${min} to ${max} was not scripted.`)
    if (next < min || next > max)
      throw new Error(`The scripted roll ${next} is outside ${min} to ${max}.`)
    return next
  }
  try {
    const result = play()
    if (left.length > 0) throw new Error(`Scripted rolls were left over: ${left.join(', ')}.`)
    return result
  } finally {
    dice.script = undefined
  }
}

/** Sends a command and returns its events, or throws if it is refused. `rolls` scripts the dice. */
export function answer(
  game: Game,
  command: Command,
  rolls?: readonly number[],
): readonly GameEvent[] {
  const send = (): readonly GameEvent[] => {
    const result = game.send(command)
    if (!result.ok)
      throw result.error ?? new Error(`${JSON.stringify(command)} was refused: ${result.reason}`)
    return result.events
  }
  return rolls ? withRolls(game.edit(diceOf), rolls, send) : send()
}

/** The lines that were said, in order. */
export function linesOf(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (event.type === 'said' ? event.text : []))
}

/** The same question with nonsense for its ids and all its words, for a program to see through. */
export function scrambled(prompt: Prompt): Prompt {
  const garble = (text: string): string => hashText(text).toString(36)
  const garbleAny = (text: string | undefined): string | undefined => text && garble(text)
  return {
    ...prompt,
    text: garble(prompt.text),
    speaker: garbleAny(prompt.speaker),
    back: garbleAny(prompt.back),
    facts: prompt.facts?.map((fact) => ({
      ...fact,
      label: garble(fact.label),
      value: garble(fact.value),
    })),
    choices: prompt.choices.map((choice) => ({
      ...choice,
      id: garble(choice.id),
      label: garble(choice.label),
      hint: garbleAny(choice.hint),
      disabled: garbleAny(choice.disabled),
    })),
  }
}
