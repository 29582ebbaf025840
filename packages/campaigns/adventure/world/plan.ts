import type { Cell, Decor, Direction } from 'tallgrass/campaign'
import type {
  AdventureSite,
  AreaProperties,
  ItemId,
  SiteProperties,
  SiteType,
  Team,
  WildTable,
} from './sites.ts'

/** A way out. `linkAreas` pairs it with the gate of the other area that leads back. */
export interface Gate extends Cell {
  readonly to: string
  /** The way that one walks to leave. */
  readonly heading: Direction
  /** A cave mouth is one cell wide. A road also takes the next cell to the east or south. */
  readonly cave?: boolean
}

/** An area as it is written, before it is joined to its neighbours. */
export interface AreaPlan extends Pick<AreaProperties, 'place' | 'sight' | 'wild'> {
  readonly id: string
  readonly name: string
  readonly theme: string
  /** Lines of terrain symbols. */
  readonly terrain: string
  /** Just inside the first gate, unless set. */
  readonly start?: Cell
  readonly gates: readonly Gate[]
  /** Hospitals, shops and the home need none: their sites bring it. */
  readonly decor: readonly Decor[]
  readonly sites: readonly AdventureSite[]
}

export function site<Type extends SiteType>(
  type: Type,
  x: number,
  y: number,
  properties: SiteProperties[Type],
): AdventureSite {
  return { type, x, y, properties } as AdventureSite
}

export function sign(x: number, y: number, text: string): AdventureSite {
  return site('sign', x, y, { text })
}

export function item(x: number, y: number, id: ItemId, count = 1): AdventureSite {
  return site('item', x, y, { item: id, count })
}

/** A team from the level of each species, in the order that they are sent out. */
export function team(levels: Readonly<Record<string, number>>): Team {
  return Object.entries(levels).map(([species, level]) => ({ species, level }))
}

export function weighted(weights: Readonly<Record<string, number>>): WildTable['species'] {
  return Object.entries(weights).map(([name, weight]) => ({ name, weight }))
}
