import type { Area, Cell, Decor, Direction, Rect } from '@tallgrass/areas'
import type { Sprite } from '@tallgrass/engine'
import type { ElementName, PokemonView } from '@tallgrass/pokemon'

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

/** A cell that the area's own pictures do not show as it is. */
export interface Patch extends Cell {
  /** Its terrain's picture. Without one, the terrain has changed under a map's own tiles. */
  readonly sprite?: string
  /** Its terrain's name, if that has a picture. */
  readonly name?: string
  /** The way that such a terrain carries the trainer on. */
  readonly pushes?: Direction
  /** Such a terrain does something when it is stepped on. */
  readonly reacts?: true
}

export interface AreaView
  extends Pick<Area, 'id' | 'name' | 'width' | 'height' | 'start' | 'style' | 'theme' | 'artwork'> {
  /** Differs for each area loaded, even when the same source loads afresh. */
  readonly key: number
  /** What its map says, if it is a campaign's own. */
  readonly music?: string
  readonly weather?: string
  /** The part of the area that `terrain`, `decor` and `things` cover. */
  readonly window: Rect
  /** The window's rows, as `TERRAIN` symbols or `HIDDEN`. */
  readonly terrain: readonly string[]
  /** Those that are revealed, if there are any. */
  readonly patches?: readonly Patch[]
  /** Revealed cells that look like open ground or water, and cannot be crossed as that can, if there are any. */
  readonly blocked?: readonly Cell[]
  /** The trainer may go onto water. */
  readonly canSurf?: true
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
  /** What it has, indoors or out. */
  readonly services?: readonly ('hospital' | 'shop' | 'gym')[]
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
  /** The campaign's other places, for the lie of the land. Only the goal has its name and services. */
  readonly unvisited?: readonly PlaceView[]
  /** The id of the place that the trainer is at, or inside. */
  readonly here?: string
  /** The id of the place that the goal names. */
  readonly goalPlace?: string
}

declare module '@tallgrass/engine' {
  interface View {
    readonly trainer: TrainerView
    /** Absent until the opening scene has ended. */
    readonly area?: AreaView
    readonly journal?: Journal
  }

  interface ViewRange extends Rect {
    /** For a picture from above: fog is left out unless it is close, and scraps of it even then. */
    readonly landscape?: boolean
  }
}
