import type { TeamProfile } from '@tallgrass/battle'
import type { Choice, Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { describe } from './describe.ts'

function noteOn({ label, means, pokemon, isOn, hint }: Choice, { members }: TeamProfile): string {
  if (isOn) return 'Pick a move, and it terastallizes first. Press again to call it off.'
  if (isOn === false) return `Once a battle, one Pokémon may take on its Tera type: ${hint}.`
  const member = members.find(({ key }) => key === pokemon?.key)
  if (member) {
    const { ability, item, teraType, moves } = member
    const kit = `${ability.name}, ${item?.name ?? 'no item'}, Tera ${teraType}`
    return `${kit}. ${moves.map(({ name }) => name).join(', ')}.`
  }
  if (means?.type !== 'move') return ''
  const move = members.flatMap(({ moves }) => moves).find(({ name }) => name === label)
  const about = describe('moves', move ?? { name: label })
  return about && `${label}: ${about}`
}

/** The id of the choice that the cursor or the pointer last came to. */
function usePointedChoice(prompt: Prompt | undefined): string | undefined {
  const [id, setId] = useState<string>()
  useLayoutEffect(() => {
    const idAt = (target: EventTarget | null): string | undefined =>
      (target as Element | null)?.closest<HTMLElement>('[data-choice]')?.dataset.choice
    const follow = ({ target }: Event): void => setId((last) => idAt(target) ?? last)
    const listening = new AbortController()
    setId(idAt(document.activeElement))
    for (const type of ['focusin', 'pointermove'])
      document.addEventListener(type, follow, { signal: listening.signal })
    return () => listening.abort()
  }, [prompt])
  return id
}

/** A line about the choice in hand. Details has the same for those who cannot point. */
export function MoveNote({ prompt }: { prompt?: Prompt }): JSX.Element | null {
  const id = usePointedChoice(prompt)
  const choice = prompt?.choices.find((one) => one.id === id)
  const note = choice && prompt?.team && noteOn(choice, prompt.team)
  return note ? <p class="move-note">{note}</p> : null
}
