import { moveById, speciesByNumber } from '@tallgrass/dex'
import type { Choice, Prompt, View } from '@tallgrass/engine'
import {
  best,
  bestPokemon,
  first,
  fitnessOf,
  hatchedOf,
  held,
  nextPage,
  offered,
  opening,
  withItem,
} from './choices.ts'
import { promiseOf, weakestOf } from './rate-pokemon.ts'
import { POTIONS, REVIVES, shop } from './supplies.ts'

const STARTERS_A_GENERATION = 3
/** In the field, a potion goes to a Pokémon with less than this share of its HP. */
const HURT = 0.4

/** Consecutive seeds go through every starter in turn. */
function pickStarter(prompt: Prompt, seed: number): Choice | undefined {
  const generations = offered(prompt, 'open')
  if (prompt.kind === 'starter') return offered(prompt, 'take')[seed % STARTERS_A_GENERATION]
  return generations[Math.floor(seed / STARTERS_A_GENERATION) % generations.length]
}

function forget(prompt: Prompt): Choice | undefined {
  const { portrait } = prompt
  if (typeof portrait !== 'object' || !('species' in portrait)) return undefined
  const choices = offered(prompt, 'forget')
  const moves = choices.map(({ means }) => moveById(means.move))
  // An author's move is not in the dex. Not knowing its worth, it keeps what it has.
  if (!moves.every(Boolean)) return choices.at(-1)
  return choices[weakestOf(moves, speciesByNumber(portrait.species))]
}

/** The item that it would use now, outside a battle. */
export function itemToUse(view: View): string | undefined {
  const party = hatchedOf(view)
  const wanted = [
    party.some(({ level = 100 }) => level < 100) ? 'rare-candy' : [],
    party.some(({ hp }) => hp === 0) ? REVIVES : [],
    party.some(({ hp, max }) => hp > 0 && hp < max * HURT) ? POTIONS.toReversed() : [],
  ]
  return wanted.flat().find((id) => held(view, id) > 0)
}

/** Whatever it uses is medicine, so it turns to that pocket, and then its pages. */
function rummage(prompt: Prompt, item: string | undefined): Choice | undefined {
  if (!item) return undefined
  const pocket = offered(prompt, 'open').find(({ pocket, isOn }) => pocket === 'Medicine' && !isOn)
  return withItem(prompt, 'use', [item]) ?? pocket ?? nextPage(prompt)
}

/** Answers any prompt that is neither the map nor a battle, if it knows the prompt. */
export function answerMenu(prompt: Prompt, view: View, seed: number): Choice | undefined {
  if (!view.area) return pickStarter(prompt, seed)
  if (prompt.kind === 'shop') return shop(prompt, view)
  if (prompt.kind === 'learn') return forget(prompt)
  if (prompt.kind === 'bag') return rummage(prompt, itemToUse(view))
  if (prompt.kind === 'city')
    return fitnessOf(view) < 1 ? first(prompt, 'heal') : opening(prompt, 'shop')
  return (
    best(offered(prompt, 'evolve'), ({ species = 1 }) =>
      promiseOf(speciesByNumber(species), 100),
    ) ??
    first(prompt, 'battle', ({ stake }) => !stake) ??
    bestPokemon(prompt, 'treat', ({ hp, max }) => -hp / max)
  )
}
