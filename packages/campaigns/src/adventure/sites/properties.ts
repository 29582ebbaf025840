import type { JsonObject } from '@tallgrass/engine'
import type { SiteProperties, SiteType } from '../world/sites.ts'

/** What each type cannot do without. A map from outside may have left it out. */
const NEEDS: { readonly [Type in SiteType]?: readonly (keyof SiteProperties[Type])[] } = {
  exit: ['to'],
  guard: ['name', 'badges', 'refusal', 'welcome'],
  sign: ['text'],
  villager: ['name', 'lines'],
  trainer: ['name', 'team', 'intro', 'defeat'],
  gym: ['name', 'team', 'intro', 'defeat', 'badge', 'badgeName'],
  rematch: ['team', 'intro', 'defeat', 'level'],
  champion: ['name', 'team', 'intro', 'defeat'],
}

/** A site's properties, typed, or an error that names what the map left out. */
export function read<Type extends SiteType>(
  type: Type,
  properties: JsonObject,
): SiteProperties[Type] {
  const missing = NEEDS[type]?.filter((key) => properties[key as string] === undefined) ?? []
  if (missing.length > 0) throw new Error(`The map must give this ${type}: ${missing.join(', ')}.`)
  return properties as SiteProperties[Type]
}
