import {
  type Choice,
  type Entity,
  hpLine,
  partyOf,
  viewPokemon,
  type World,
} from '@tallgrass/engine'

/**
 * One choice for each Pokémon of a party, with the id `PREFIX-INDEX`.
 * `whyNot` gives the reason that a Pokémon cannot be picked, if there is one.
 */
export function partyChoices(
  world: World,
  owner: Entity,
  prefix: string,
  whyNot: (pokemon: Entity) => string | undefined = () => undefined,
): Choice[] {
  return partyOf(world, owner).map((member, index) => {
    const pokemon = viewPokemon(world, member)
    return { id: `${prefix}-${index}`, label: hpLine(pokemon), pokemon, disabled: whyNot(member) }
  })
}

/** The number in an answer of the form `PREFIX-INDEX`, or undefined for any other answer. */
export function indexIn(answer: string | undefined, prefix: string): number | undefined {
  const rest = answer?.startsWith(`${prefix}-`) ? answer.slice(prefix.length + 1) : ''
  return /^\d+$/.test(rest) ? Number(rest) : undefined
}

/** The Pokémon that an answer to `partyChoices` picked, or undefined for any other answer. */
export function pickedPokemon(
  world: World,
  owner: Entity,
  prefix: string,
  answer: string | undefined,
): Entity | undefined {
  return partyOf(world, owner)[indexIn(answer, prefix) ?? -1]
}
