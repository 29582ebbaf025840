import { realpathSync } from 'node:fs'
import { join, parse, sep } from 'node:path'
import type { Area } from '@tallgrass/areas'
import type { Campaign } from '@tallgrass/engine'

const folders = new WeakMap<Campaign, string>()

export function noteFolder(campaign: Campaign, folder: string): void {
  folders.set(campaign, realpathSync(folder))
}

/** If a file is one of the maps in a campaign's folder, the area that the campaign made of it. */
export function areaInFolder(campaign: Campaign, file: string): Area | undefined {
  const folder = folders.get(campaign)
  if (!folder || !/\.(map|txt|tmx|tmj|json)$/i.test(file)) return undefined
  if (!realpathSync(file).startsWith(join(folder, 'maps') + sep)) return undefined
  // A save embeds an area that the player opened, so it cannot point to the folder's pictures.
  return campaign.areas.find(({ id, artwork }) => id === parse(file).name.normalize() && !artwork)
}
