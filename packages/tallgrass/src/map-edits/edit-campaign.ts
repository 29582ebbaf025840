import type { Dice } from '@tallgrass/engine'
import type { Area, Campaign, Cell } from 'tallgrass'
import { type Descendant, editArea } from './edit-area.ts'

/** A cell of an area that matters to a saved game, and so is worth editing around. */
export interface Spot extends Cell {
  readonly area: string
}

export interface Edited {
  readonly campaign: Campaign
  /** Every site of the campaign's areas, by area. */
  readonly sites: ReadonlyMap<string, readonly Descendant[]>
}

/** Exits to a removed area go with it. */
function relink(area: Area, removed: string | undefined): Descendant[] {
  return area.objects
    .filter(
      ({ type, properties }) => type !== 'exit' || `${properties?.to}`.split('#')[0] !== removed,
    )
    .map((site) => ({ site, from: site }))
}

/** Edits the areas of these spots and a few others, and now and then removes one. */
export function editCampaign(
  campaign: Campaign,
  spots: readonly Spot[],
  dice: Dice,
  number: number,
): Edited {
  const removed = dice.chance(1, 5) ? dice.pick(spots).area : undefined
  const drafts = campaign.areas
    .filter(({ id }) => id !== removed)
    .map((area) => {
      const sites = relink(area, removed)
      const targets = spots.filter((spot) => spot.area === area.id)
      if (targets.length > 0 || dice.chance(1, 3))
        return editArea(area, sites, { dice, number, targets })
      return { area: { ...area, objects: sites.map(({ site }) => site) }, sites }
    })
  return {
    campaign: { ...campaign, areas: drafts.map(({ area }) => area) },
    sites: new Map(drafts.map(({ area, sites }) => [area.id, sites])),
  }
}
