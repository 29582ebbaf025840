import type { TeamProfile } from '@tallgrass/battle'
import type { Choice, Meaning } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { describe } from './describe.ts'

function sentence(text: string | undefined): string {
  return text ? `${text[0].toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? '' : '.'}` : ''
}

function verdictOn(effectiveness = 1): string {
  if (effectiveness === 1) return ''
  if (effectiveness === 0) return 'No effect.'
  return effectiveness > 1 ? 'Super effective.' : 'Not very effective.'
}

function aboutPokemon({ key, level, elements, egg }: PokemonView, team?: TeamProfile): string {
  if (egg) return ''
  const member = team?.members.find((one) => one.key === key)
  const facts = [
    level && `Lv ${level}`,
    elements.join('/'),
    member?.ability.name,
    member?.item?.name,
  ]
  const moves = member?.moves.map(({ name }) => name).join(', ')
  return `${sentence(facts.filter(Boolean).join(', '))} ${sentence(moves)}`
}

/** Only the rules that give a `team` have descriptions of their moves. */
function aboutMove({ label, moveFacts, effectiveness }: Choice, team?: TeamProfile): string {
  const move = team?.members.flatMap(({ moves }) => moves).find(({ name }) => name === label)
  const description = team && describe('moves', move ?? { name: label })
  return [sentence(moveFacts?.effect), description || verdictOn(effectiveness)].join(' ')
}

/** For a choice that has no hint of its own. */
function gistOf(means: Meaning | undefined): string | undefined {
  if (means?.type === 'list' && means.of === 'switches') return 'Send out another Pokémon'
  if (means?.type === 'open' && means.menu === 'bag') return 'Use an item'
  return means?.type === 'flee' ? 'Leave the battle' : undefined
}

function wordsOn(choice: Choice, team: TeamProfile | undefined, isTera: boolean): string {
  const { disabled, hint, isOn, pokemon, moveFacts } = choice
  if (disabled) return sentence(disabled)
  if (isTera && isOn) return 'Pick a move, and it terastallizes first. Press again to call it off.'
  if (isTera) return `Once a battle, one Pokémon may take on its Tera type: ${hint}.`
  if (pokemon) return `${sentence(hint)} ${aboutPokemon(pokemon, team)}`
  return moveFacts ? aboutMove(choice, team) : sentence(hint ?? gistOf(choice.means))
}

interface NoteProps {
  choice: Choice
  team?: TeamProfile
  isTera?: boolean
}

/** All about a choice that its button has no room for. */
export function Note({ choice, team, isTera = false }: NoteProps): JSX.Element {
  const { category, figures = [] } = choice.moveFacts ?? {}
  return (
    <>
      {category && <span class={`move-category ${category}`}>{category}</span>}{' '}
      {figures.length > 0 && <strong>{figures.join(', ')}. </strong>}
      {wordsOn(choice, team, isTera)}
    </>
  )
}
