import { effectiveness } from '@tallgrass/dex'
import type { Choice, Prompt, View } from '@tallgrass/engine'
import { ELEMENTS, type PokemonView } from '@tallgrass/pokemon'
import { best, bestPokemon, damageOf, first, offered, withItem } from './choices.ts'

const FAIR_CHANCE = 60
const ENOUGH_POKEMON = 4
/** The hardest hit that a wild Pokémon has, or nearly. */
const LOW_HP = 8

function effectivenessOf(mine: PokemonView, foe: PokemonView): number {
  return effectiveness(ELEMENTS.indexOf(mine.elements[0]), ELEMENTS.indexOf(foe.elements[0]))
}

function chooseAction(
  prompt: Prompt,
  fight: Choice,
  { trainer: { party } }: View,
): Choice | undefined {
  const ball = first(prompt, 'catch', ({ percent }) => percent >= FAIR_CHANCE)
  if (ball && party.length < ENOUGH_POKEMON) return ball
  if (party.some(({ hp }) => hp > LOW_HP)) return fight
  return withItem(prompt, 'use', ['potion']) ?? first(prompt, 'flee')
}

/** Plays Classic's battle menu, in which only attacking costs the turn. */
export function fightClassic(prompt: Prompt, view: View): Choice | undefined {
  const [near, far] = view.battle?.sides ?? []
  const [mine, foe] = [near?.active, far?.active]
  if (!foe) return undefined
  const fight = first(prompt, 'list', ({ of }) => of === 'switches')
  if (fight) return chooseAction(prompt, fight, view)
  // A special attack of the foe's own element takes no penalty here.
  const resisted = (pokemon: PokemonView): boolean =>
    effectivenessOf(pokemon, foe) < 1 && pokemon.elements[0] !== foe.elements[0]
  const styles = offered(prompt, 'list')
  if (mine && styles.length > 0) {
    const wanted = resisted(mine) ? 'Normal' : mine.elements[0]
    return styles.find(({ element }) => element === wanted)
  }
  const fitness = (pokemon: PokemonView): number =>
    pokemon.hp > LOW_HP ? effectivenessOf(pokemon, foe) * 100 + pokemon.hp : pokemon.hp
  return (
    bestPokemon(prompt, 'switch', fitness) ??
    bestPokemon(prompt, 'treat', ({ hp }) => -hp) ??
    best(offered(prompt, 'move'), (choice) => damageOf(choice) ?? 0)
  )
}
