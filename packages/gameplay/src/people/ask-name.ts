import { add, NAME_LENGTH } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { Name } from '@tallgrass/pokemon'

const SUGGESTED_NAME = 'Robin'

type Naming = Pick<EncounterContext, 'world' | 'trainer' | 'text' | 'ask' | 'say'>

/** Has a professor ask for the trainer's name. */
export function askName(
  { ask }: Naming,
  speaker: string,
  question = 'Hello there! I study the Pokémon that live in the tall grass. What is your name?',
): void {
  ask(
    question,
    { suggested: { label: `Call me ${SUGGESTED_NAME}`, means: { type: 'accept' } } },
    { speaker, input: { label: 'Name', maxLength: NAME_LENGTH } },
  )
}

/** Gives the trainer the name that answered `askName`, and returns it. */
export function takeName(
  { world, trainer, text = SUGGESTED_NAME, say }: Naming,
  speaker: string,
): string {
  add(world, trainer, Name.with({ text }))
  if (/[<>]/.test(text))
    say('Brackets and all? Names are plain text, so I will write it just as you typed it.', speaker)
  return text
}
