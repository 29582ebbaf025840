import type { Choice, Entity, World } from '@tallgrass/engine'
import { hpLine, hpOf, partyOf, viewPokemon } from '@tallgrass/pokemon'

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
  return partyOf(world, owner).map((member, index) => ({
    ...memberChoice(world, member, `${prefix}-${index}`),
    disabled: whyNot(member),
  }))
}

/** The choice of one Pokémon, labelled with its HP. */
export function memberChoice(world: World, member: Entity, id: string): Choice {
  const pokemon = viewPokemon(world, member)
  return { id, label: pokemon.egg ? pokemon.name : hpLine(pokemon), pokemon }
}

/** Whether a party holds a Pokémon that can fight. A battle without one is lost at once. */
export function canBattle(world: World, owner: Entity): boolean {
  return partyOf(world, owner).some((pokemon) => hpOf(world, pokemon) > 0)
}

/** `partyChoices` for giving a Pokémon away: the last one that can fight cannot be picked. */
export function spareChoices(world: World, owner: Entity, prefix: string): Choice[] {
  const able = partyOf(world, owner).filter((pokemon) => hpOf(world, pokemon) > 0)
  return partyChoices(world, owner, prefix, (pokemon) =>
    able.some((other) => other !== pokemon) ? undefined : 'You would have nobody left to fight.',
  )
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
