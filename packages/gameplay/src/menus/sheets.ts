// What the party's menus tell a client that draws them, beyond their text.
import type { Named } from '@tallgrass/battle'
import type { Fact } from '@tallgrass/engine'
import type { ElementName, ItemOnShow, PokemonView } from '@tallgrass/pokemon'

/** A move's figures. Without a `description`, the Standard rules' usual one applies. */
export interface MoveSheet extends Named {
  readonly element?: ElementName
  readonly category: 'physical' | 'special' | 'status'
  /** 0 if it has none, or it varies. */
  readonly power: number
  /** In percent; 0 if it cannot miss. */
  readonly accuracy: number
  readonly pp: number
  readonly maxPp: number
}

/** What a Pokémon has under the Standard rules alone. */
export interface Traits {
  readonly ability?: Named
  /** `raises` and `lowers` are names of stats. */
  readonly nature?: { readonly name: string; readonly raises?: string; readonly lowers?: string }
  /** Whatever else there is to tell. */
  readonly others?: readonly Fact[]
}

/** All that a summary shows. An egg has no stats and no moves. */
export interface PokemonSheet extends Traits {
  readonly pokemon: PokemonView
  /** The name of its species or form. */
  readonly speciesName: string
  readonly held?: ItemOnShow
  readonly stats: readonly { readonly name: string; readonly value: number }[]
  /** The experience that it lacks for its next level, unless it is at the top. */
  readonly toNextLevel?: number
  /** Sentences on how it evolves, and on anything that is amiss. */
  readonly notes: readonly string[]
  readonly moves: readonly MoveSheet[]
}

declare module '@tallgrass/engine' {
  interface Choice {
    /** The move that the choice is about. */
    readonly moveSheet?: MoveSheet
  }

  interface PromptOptions {
    /** The Pokémon that the prompt is about. */
    readonly sheet?: PokemonSheet
  }
}
