import type { View } from '@tallgrass/engine'
import { hpLine, type PokemonView } from '@tallgrass/pokemon'
import { mapLines } from './map.ts'
import { standardLines } from './standard-battle.ts'

/** Shown even when there are none, and under these names. */
const STAPLES: Readonly<Record<string, string>> = { potion: 'Potions', 'poke-ball': 'Poke Balls' }

export function pokemonLine(pokemon: PokemonView): string {
  const details = [pokemon.level && `level ${pokemon.level}`, pokemon.ailment].filter(Boolean)
  return details.length > 0 ? `${hpLine(pokemon)} (${details.join(', ')})` : hpLine(pokemon)
}

/** The block that each turn on the map begins with. */
export function statusLines(view: View): string[] {
  const { trainer, journal } = view
  const countOf = (item: string): number => trainer.items.find(({ id }) => id === item)?.count ?? 0
  const others = trainer.items.filter(({ id, count }) => !(id in STAPLES) && count > 0)
  return [
    trainer.max > 0 ? hpLine(trainer) : trainer.name,
    `Money: ${trainer.money}`,
    ...Object.entries(STAPLES).map(([id, label]) => `${label}: ${countOf(id)}`),
    ...others.map(({ label, count }) => `${label}: ${count}`),
    'Pokemon',
    ...trainer.party.map((pokemon, index) => `${index + 1}. ${pokemonLine(pokemon)}`),
    ...mapLines(view),
    ...(journal?.goal ? [`Goal: ${journal.goal}`] : []),
  ]
}

/** The Pokémon that face each other, except those that the question itself describes. */
export function fighterLines({ battle }: Partial<View>, question: string): string[] {
  if (battle?.effects) return standardLines(battle)
  const sides = battle?.sides ?? []
  const betweenTrainers = sides.every(({ name }) => name)
  return sides.flatMap(({ name, active }) => {
    if (!active || question.includes(hpLine(active))) return []
    return betweenTrainers ? `${name}'s ${pokemonLine(active)}` : pokemonLine(active)
  })
}
