import type { Area, Cell, Decor, Direction, Rect } from '@tallgrass/areas'
import type { ElementName } from './elements.ts'

/** A picture given in place: each character is a key of `colors`, and any other is transparent. */
export interface PixelSprite {
  readonly pixels: readonly string[]
  readonly colors: Readonly<Record<string, string>>
}

/** A built-in sprite's name, a picture of one's own, or a Pokémon by its Pokédex number. */
export type Sprite = string | PixelSprite | { readonly species: number }

/** Something that stands on the map. `key` names it in events, and survives a save. */
export interface ThingView extends Cell {
  readonly key: number
  readonly label: string
  readonly sprite: Sprite
  readonly facing: Direction
  /** The id of its encounter type, if it is a site. */
  readonly type?: string
  readonly letter?: string
  /** It is met from the next cell, not by standing on it. */
  readonly solid: boolean
}

/** A Pokémon as views, events and choices show it. */
export interface PokemonView {
  readonly key: number
  /** The nickname, or else the species. */
  readonly name: string
  readonly species: number
  readonly elements: readonly ElementName[]
  readonly hp: number
  readonly max: number
  readonly level?: number
  readonly ailment?: string
  /** How far it is towards its next level, from 0 to 1. */
  readonly growth?: number
}

export interface ItemView {
  readonly id: string
  readonly label: string
  readonly count: number
}

export interface TrainerView extends ThingView {
  readonly name: string
  readonly hp: number
  readonly max: number
  readonly money: number
  readonly items: readonly ItemView[]
  readonly party: readonly PokemonView[]
}

/** The symbol that `AreaView.terrain` shows for a cell that has not been revealed. */
export const HIDDEN = '?'

export interface AreaView
  extends Pick<Area, 'id' | 'name' | 'width' | 'height' | 'start' | 'style' | 'theme' | 'artwork'> {
  /** Differs for each area loaded, even when the same source loads afresh. */
  readonly key: number
  /** The part of the area that `terrain`, `decor` and `things` cover. */
  readonly window: Rect
  /** The window's rows, as `TERRAIN` symbols or `HIDDEN`. */
  readonly terrain: readonly string[]
  /** Decor with at least one revealed cell. */
  readonly decor: readonly Decor[]
  /** Everything on a revealed cell, except the player's trainer. */
  readonly things: readonly ThingView[]
}

/** An area as a point on a campaign's world map. */
export interface PlaceView extends Cell {
  readonly id: string
  readonly name: string
  readonly theme: string
  /** The ids of the places that it leads to. */
  readonly links: readonly string[]
}

/** What a campaign with a story tells clients about it. */
export interface Journal {
  /** What to do next, in a sentence. */
  readonly goal: string
  readonly badges: readonly {
    readonly name: string
    readonly element: ElementName
    readonly earned: boolean
  }[]
  /** The places visited so far. */
  readonly places: readonly PlaceView[]
}

/** Read-only state for drawing. A plug-in adds its own part by augmenting this interface. */
export interface View {
  readonly campaign: string
  readonly seed: number
  readonly over: boolean
  readonly trainer: TrainerView
  /** Absent until the opening scene has ended. */
  readonly area?: AreaView
  readonly journal?: Journal
}
