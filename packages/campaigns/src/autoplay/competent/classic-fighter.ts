import { effectiveness } from '@tallgrass/dex'
import { ELEMENTS, type PokemonView, type Prompt, type View } from '@tallgrass/engine'
import { best, bestPokemon, catchChanceIn, damageIn, firstOf, offered } from './choices.ts'

const FAIR_CHANCE = 60
const ENOUGH_POKEMON = 4
/** The hardest hit that a wild Pokémon has, or nearly. */
const LOW_HP = 8

function forceOf(mine: PokemonView, foe: PokemonView): number {
  return effectiveness(ELEMENTS.indexOf(mine.elements[0]), ELEMENTS.indexOf(foe.elements[0]))
}

function chooseAction(prompt: Prompt, { trainer: { party } }: View): string | undefined {
  const [ball] = offered(prompt, 'ball')
  if (party.length < ENOUGH_POKEMON && catchChanceIn(ball) >= FAIR_CHANCE) return ball.id
  return party.some(({ hp }) => hp > LOW_HP) ? 'fight' : firstOf(prompt, 'potion', 'run')
}

/** Plays Classic's battle menu, in which only attacking costs the turn. */
export function fightClassic(prompt: Prompt, view: View): string | undefined {
  const [near, far] = view.battle?.sides ?? []
  const [mine, foe] = [near?.active, far?.active]
  if (!foe) return undefined
  if (firstOf(prompt, 'fight')) return chooseAction(prompt, view)
  // A special attack of the foe's own element takes no penalty here.
  const resisted = (pokemon: PokemonView): boolean =>
    forceOf(pokemon, foe) < 1 && pokemon.elements[0] !== foe.elements[0]
  if (mine && firstOf(prompt, 'basic')) return resisted(mine) ? 'basic' : 'special'
  const fitness = (pokemon: PokemonView): number =>
    pokemon.hp > LOW_HP ? forceOf(pokemon, foe) * 100 + pokemon.hp : pokemon.hp
  return (
    bestPokemon(prompt, 'send-', fitness) ??
    bestPokemon(prompt, 'heal-', ({ hp }) => -hp) ??
    best(offered(prompt, 'move-'), (choice) => damageIn(choice) ?? 0)?.id
  )
}
