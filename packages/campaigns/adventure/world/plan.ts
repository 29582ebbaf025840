import type { AdventureSite, ItemId, SiteProperties, SiteType } from './sites.ts'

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
