import { CAMPAIGNS } from '@tallgrass/campaigns'
import { DEFAULT_MANIFEST, findManifest } from '@tallgrass/campaigns/manifests'
import type { Campaign } from '@tallgrass/engine'
import { choose } from './choose.ts'

function isMatch({ id }: Campaign): boolean {
  return findManifest(id).isMatch === true
}

/** What `--campaign` offers. */
export const JOURNEYS: readonly Campaign[] = CAMPAIGNS.filter((campaign) => !isMatch(campaign))

/** The single battle that `tallgrass battle` sets up. */
export const MATCH: Campaign = CAMPAIGNS.filter(isMatch)[0]

export function campaignNamed(name: string = DEFAULT_MANIFEST.id): Campaign {
  return choose('campaign', name, JOURNEYS, ({ id }) => id)
}
