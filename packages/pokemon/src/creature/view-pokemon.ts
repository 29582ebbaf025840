import {
  defineService,
  type Entity,
  ensure,
  keyOf,
  type Prompt,
  type Service,
  type Sprite,
  store,
  type World,
} from '@tallgrass/engine'
import { nameOf } from '../look/name.ts'
import { checkSprite } from '../look/sprite.ts'
import { ELEMENTS, Element, type ElementName } from './elements.ts'
import { HP } from './health.ts'
import { Species } from './species.ts'

/** A Pokémon as views, events and choices show it. */
export interface PokemonView {
  readonly key: number
  /** The nickname, or else the species. */
  readonly name: string
  readonly species: number
  /** Such as `Rotom-Wash`, unless it is the species' usual one. */
  readonly form?: string
  readonly elements: readonly ElementName[]
  readonly hp: number
  readonly max: number
  readonly level?: number
  readonly ailment?: string
  /** How far it is towards its next level, from 0 to 1. */
  readonly growth?: number
  /** Attack, Defense, Sp. Atk, Sp. Def and Speed, in the view of a journey's own party. */
  readonly statValues?: readonly number[]
  /** These three come only on a journey under the Standard rules. `N` is for no gender. */
  readonly gender?: 'M' | 'F' | 'N'
  readonly shiny?: boolean
  /** It has yet to hatch, and has no HP. A client keeps its species from the player. */
  readonly egg?: boolean
}

/** What can be seen of one Pokémon, and not of all its species. */
export type Markings = Pick<PokemonView, 'form' | 'gender' | 'shiny' | 'egg'>

/** Provided in a game whose Pokémon have markings. */
export const MarkingsReader: Service<(world: World, pokemon: Entity) => Markings> =
  defineService('the markings of Pokémon')

export function markingsOf(world: World, pokemon: Entity): Markings {
  return world.setup && MarkingsReader.isIn(world) ? MarkingsReader.of(world)(world, pokemon) : {}
}

/** The picture of a Pokémon. */
export function pictureOf(world: World, pokemon: Entity): Sprite {
  const { gender: _, ...look } = markingsOf(world, pokemon)
  return { species: store(world, Species).number[pokemon], ...look }
}

declare module '@tallgrass/engine' {
  interface Choice {
    readonly element?: ElementName
    readonly pokemon?: PokemonView
    /** A Pokédex number, for a choice between kinds of Pokémon. */
    readonly species?: number
    /** Which form of that species, unless it is the usual one. */
    readonly form?: string
  }

  interface Fact {
    readonly element?: ElementName
  }

  interface EventKinds {
    joined: { who: number; pokemon: PokemonView }
    levelled: { pokemon: PokemonView }
    hatched: { pokemon: PokemonView }
    evolved: { from: PokemonView; to: PokemonView }
  }
}

/** A Pokémon as plain data, for a choice's `pokemon` or for `hpLine`. */
export function viewPokemon(world: World, pokemon: Entity): PokemonView {
  const { primary, secondary } = store(world, Element)
  const { number, level } = store(world, Species)
  const { hp, max } = store(world, HP)
  return {
    key: keyOf(world, pokemon),
    name: nameOf(world, pokemon),
    species: number[pokemon],
    elements: [primary[pokemon], secondary[pokemon]].flatMap((index) => ELEMENTS[index] ?? []),
    hp: hp[pokemon],
    max: max[pokemon],
    ...(level[pokemon] > 0 && { level: level[pokemon] }),
    ...markingsOf(world, pokemon),
  }
}

/** Throws unless a client could draw a prompt's portrait and the Pokémon of its choices. */
export function checkPictures({ text, choices, portrait }: Prompt): void {
  for (const { id, pokemon } of choices) {
    const advice = `must give the Pokémon of "${id}" as viewPokemon returns it`
    ensure(!pokemon || Array.isArray(pokemon.elements), `The prompt "${text}" ${advice}.`)
  }
  if (portrait) checkSprite(portrait)
}
