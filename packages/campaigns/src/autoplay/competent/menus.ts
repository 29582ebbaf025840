import { findMove, speciesByNumber } from '@tallgrass/dex'
import type { Prompt, View } from '@tallgrass/engine'
import { best, bestPokemon, firstOf, fitnessOf, held, offered } from './choices.ts'
import { promiseOf, weakestOf } from './lore.ts'
import { POTIONS, REVIVES, shop } from './supplies.ts'

const STARTERS_A_GENERATION = 3
/** In the field, a potion goes to a Pokémon with less than this share of its HP. */
const HURT = 0.4

/** Consecutive seeds go through every starter in turn. */
function pickStarter(prompt: Prompt, seed: number): string | undefined {
  const generations = offered(prompt, 'generation-')
  if (prompt.kind === 'starter') return prompt.choices[seed % STARTERS_A_GENERATION].id
  return generations[Math.floor(seed / STARTERS_A_GENERATION) % generations.length]?.id
}

function forget({ choices, portrait }: Prompt): string | undefined {
  if (typeof portrait !== 'object' || !('species' in portrait)) return undefined
  const moves = choices.map(({ label }) => findMove(label.replace(/^(Forget|Do without) /, '')))
  return choices[weakestOf(moves, speciesByNumber(portrait.species))].id
}

/** The item that it would use now, outside a battle. */
export function itemToUse(view: View): string | undefined {
  const { party } = view.trainer
  const wanted = [
    party.some(({ level = 100 }) => level < 100) ? 'rare-candy' : [],
    party.some(({ hp }) => hp === 0) ? REVIVES : [],
    party.some(({ hp, max }) => hp > 0 && hp < max * HURT) ? POTIONS.toReversed() : [],
  ]
  return wanted.flat().find((id) => held(view, id) > 0)
}

/** Answers any prompt that is neither the map nor a battle, if it knows the prompt. */
export function answerMenu(prompt: Prompt, view: View, seed: number): string | undefined {
  if (!view.area) return pickStarter(prompt, seed)
  if (prompt.kind === 'shop') return shop(prompt, view)
  if (prompt.kind === 'learn') return forget(prompt)
  if (prompt.kind === 'bag') return firstOf(prompt, itemToUse(view) ?? '')
  if (prompt.kind === 'city') return fitnessOf(view) < 1 ? 'hospital' : 'store'
  if (prompt.kind === 'evolve') {
    return best(offered(prompt, 'evolve-'), ({ species = 1 }) =>
      promiseOf(speciesByNumber(species), 100),
    )?.id
  }
  // The trader's `give` choices come with `leave`.
  return (
    firstOf(prompt, 'battle', 'leave') ?? bestPokemon(prompt, 'give-', ({ hp, max }) => -hp / max)
  )
}
