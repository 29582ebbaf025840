import type { Campaign } from '@tallgrass/engine'
import { findOffered, loadOffered, lookUpOffered } from './offered.ts'

/** The Pokédex and all that needs it are downloaded only with a campaign that has it. */
export async function loadCampaign(id: string): Promise<Campaign> {
  const figures = findOffered(id).hasPokedex && import('./pokedex-figures.ts')
  const [campaign] = await Promise.all([loadOffered(id), figures])
  return campaign
}

/** A stored game may be of a campaign that this version lacks. */
export function campaignName(id: string): string {
  return lookUpOffered(id)?.name ?? id
}
