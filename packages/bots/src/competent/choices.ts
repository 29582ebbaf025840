import type { Choice, Meaning, Prompt, View } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'

type Kind = Meaning['type']
type MeaningOf<K extends Kind> = Extract<Meaning, { type: K }>

/** A choice with a meaning of one kind. */
export type Offer<K extends Kind> = Choice & { readonly means: MeaningOf<K> }

/** The choices of a kind, even those that cannot be taken now. */
export function listed<K extends Kind>({ choices }: Prompt, kind: K): Offer<K>[] {
  return choices.filter((choice): choice is Offer<K> => choice.means?.type === kind)
}

/** The choices of a kind that can be taken. */
export function offered<K extends Kind>(prompt: Prompt, kind: K): Offer<K>[] {
  return listed(prompt, kind).filter(({ disabled }) => !disabled)
}

/** The first choice of a kind that can be taken, and whose meaning passes a test. */
export function first<K extends Kind>(
  prompt: Prompt,
  kind: K,
  test: (means: MeaningOf<K>) => boolean = () => true,
): Offer<K> | undefined {
  return offered(prompt, kind).find(({ means }) => test(means))
}

export function opening(prompt: Prompt, wanted: string): Choice | undefined {
  return first(prompt, 'open', ({ menu }) => menu === wanted)
}

/** The choice that does this with the first of these items for which there is one. */
export function withItem(
  prompt: Prompt,
  kind: 'buy' | 'sell' | 'use' | 'catch',
  items: readonly (string | undefined)[],
): Choice | undefined {
  return items.map((wanted) => first(prompt, kind, ({ item }) => item === wanted)).find(Boolean)
}

/** The entry with the highest score, the first of any that tie. */
export function best<T>(list: readonly T[], score: (entry: T) => number): T | undefined {
  const scores = list.map(score)
  return list[scores.indexOf(Math.max(...scores))]
}

/** The Pokémon on offer that scores highest. */
export function bestPokemon(
  prompt: Prompt,
  kind: Kind,
  score: (pokemon: PokemonView) => number,
): Choice | undefined {
  return best(offered(prompt, kind), ({ pokemon }) => (pokemon ? score(pokemon) : -Infinity))
}

export function held({ trainer }: View, ...ids: readonly string[]): number {
  return trainer.items.reduce((sum, { id, count }) => sum + (ids.includes(id) ? count : 0), 0)
}

/** The party without its eggs. */
export function hatchedOf({ trainer }: View): PokemonView[] {
  return trainer.party.filter(({ egg }) => !egg)
}

export function nextPage(prompt: Prompt): Choice | undefined {
  return first(prompt, 'page', ({ by }) => by === 1)
}

/** The share of its HP that the party has left. */
export function fitnessOf(view: View): number {
  const party = hatchedOf(view)
  return party.reduce((sum, { hp, max }) => sum + hp / max, 0) / party.length
}

/** The middle of a move's damage range, if the menu shows one. */
export function damageOf({ means: { damage } }: Offer<'move'>): number | undefined {
  return damage && (damage[0] + damage[1]) / 2
}
