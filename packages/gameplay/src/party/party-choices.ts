import {
  type Choice,
  defineService,
  type Entity,
  type Service,
  type World,
} from '@tallgrass/engine'
import {
  hpLine,
  hpOf,
  type ItemOnShow,
  type PokemonView,
  partyOf,
  trainerOf,
  viewPokemon,
} from '@tallgrass/pokemon'

declare module '@tallgrass/engine' {
  interface Choice {
    /** Set if its Pokémon is one of the player's party on a journey: where it stands, from 0. */
    readonly member?: { readonly place: number; readonly held?: ItemOnShow }
  }
}

/** What a journey knows of a Pokémon beyond its view. */
export interface MemberFacts {
  readonly condition: Pick<PokemonView, 'ailment' | 'growth'>
  readonly held?: ItemOnShow
}

/** Provided on a journey, so that a game that is none need not load the Pokédex. */
export const MemberFactsReader: Service<(world: World, pokemon: Entity) => MemberFacts> =
  defineService('the facts of party members')

function withFacts(world: World, member: Entity, choice: Choice, place: number): Choice {
  const { condition, held } = MemberFactsReader.of(world)(world, member)
  const pokemon = choice.pokemon && { ...choice.pokemon, ...condition }
  return { ...choice, pokemon, member: { place, held } }
}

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
  const party = partyOf(world, owner)
  const choices = party.map((member, index) => ({
    ...memberChoice(world, member, `${prefix}-${index}`),
    disabled: whyNot(member),
  }))
  if (!MemberFactsReader.isIn(world) || owner !== trainerOf(world)) return choices
  return choices.map((choice, place) => withFacts(world, party[place], choice, place))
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
