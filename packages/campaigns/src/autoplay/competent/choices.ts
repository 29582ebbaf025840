import type { Choice, PokemonView, Prompt, View } from '@tallgrass/engine'

/** The choices that can be taken, whose ids start with a prefix. */
export function offered({ choices }: Prompt, prefix = ''): Choice[] {
  return choices.filter(({ id, disabled }) => !disabled && id.startsWith(prefix))
}

/** The first of these ids that can be taken. */
export function firstOf(prompt: Prompt, ...ids: readonly string[]): string | undefined {
  return ids.find((wanted) => offered(prompt).some(({ id }) => id === wanted))
}

/** The entry with the highest score, the first of any that tie. */
export function best<T>(list: readonly T[], score: (entry: T) => number): T | undefined {
  const scores = list.map(score)
  return list[scores.indexOf(Math.max(...scores))]
}

/** The id of the Pokémon on offer that scores highest. */
export function bestPokemon(
  prompt: Prompt,
  prefix: string,
  score: (pokemon: PokemonView) => number,
): string | undefined {
  return best(offered(prompt, prefix), ({ pokemon }) => (pokemon ? score(pokemon) : -Infinity))?.id
}

export function held({ trainer }: View, ...ids: readonly string[]): number {
  return trainer.items.reduce((sum, { id, count }) => sum + (ids.includes(id) ? count : 0), 0)
}

/** The share of its HP that the party has left. */
export function fitnessOf({ trainer: { party } }: View): number {
  return party.reduce((sum, { hp, max }) => sum + hp / max, 0) / party.length
}

/** The middle of a hint's `4-9 damage`, if it has one. */
export function damageIn({ hint }: Choice): number | undefined {
  const [, low, high = low] = hint?.match(/(\d+)(?:-(\d+))? damage/) ?? []
  return low === undefined ? undefined : (Number(low) + Number(high)) / 2
}

/** The percentage in a hint's `75% catch chance`, or 0. */
export function catchChanceIn(choice: Choice | undefined): number {
  return Number(choice?.hint?.match(/(\d+)% catch/)?.[1] ?? 0)
}
