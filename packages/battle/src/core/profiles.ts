// What a prompt tells a side of its own team, under rules that keep that from the other side.
import type { PokemonView } from '@tallgrass/pokemon'
import type { MoveStyle, SideIndex } from './events.ts'

/** An ability, an item or a move. Only an author's own has its `description` here. */
export interface Named {
  readonly name: string
  readonly description?: string
}

/** One of a Pokémon's moves. */
export interface MoveProfile extends Named {
  readonly type: string
  readonly pp: number
  readonly maxPp: number
}

/** All that a side knows of one of its own Pokémon. */
export interface Profile extends PokemonView {
  readonly ability: Named
  readonly item?: Named
  readonly teraType: string
  /** Before stages, by short names such as `Atk`. */
  readonly stats: Readonly<Record<string, number>>
  readonly moves: readonly MoveProfile[]
  /** Set while it is on the field: the key that views show it under, which a disguise changes. */
  readonly shownAs?: number
}

/** A side's own view of its team. */
export interface TeamProfile {
  readonly side: SideIndex
  readonly members: readonly Profile[]
}

/** A move's `hint` in parts, for a client that lays them out. */
export interface MoveFacts {
  readonly category?: MoveStyle
  /** Such as `Power 90` and `85% accurate`. */
  readonly figures: readonly string[]
  /** Absent under rules without PP, and for a move that costs none. */
  readonly pp?: readonly [left: number, most: number]
  /** What else it does. */
  readonly effect?: string
}

declare module '@tallgrass/engine' {
  interface Choice {
    /** An attack's multiplier against the foe, by what is known of it. */
    readonly effectiveness?: number
    readonly moveFacts?: MoveFacts
  }

  interface PromptOptions {
    /** The team of the side that is asked, which the other side must not see. */
    readonly team?: TeamProfile
  }
}
