import { printable } from '@tallgrass/areas'
import { classic } from '@tallgrass/campaigns/classic'
import type { Campaign } from '@tallgrass/engine'

/** The Pokédex and all that needs it stay out of Classic's download. */
async function withPokedex(campaign: Promise<Campaign>): Promise<Campaign> {
  await import('./pokedex-figures.ts')
  return campaign
}

export async function loadCampaign(id: string): Promise<Campaign> {
  if (id === 'classic') return classic
  if (id === 'adventure')
    return withPokedex(import('@tallgrass/campaigns/adventure').then(({ adventure }) => adventure))
  if (id === 'duel')
    return withPokedex(import('@tallgrass/campaigns/duel').then(({ duel }) => duel))
  throw new Error(`This version of the game has no campaign "${printable(id)}".`)
}

export function campaignName(id: string): string {
  return id === 'duel' ? 'Battle' : id.charAt(0).toUpperCase() + id.slice(1)
}
