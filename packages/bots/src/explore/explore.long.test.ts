import { fileURLToPath } from 'node:url'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { describe, expect, it } from 'vitest'
import { Folder } from '../../../tallgrass/src/kit/fixtures/folder.ts'
import { loadCampaign } from '../../../tallgrass/src/testing.ts'
import { autoplay } from '../autoplay/autoplay.ts'
import { explore } from './tour.ts'

const NOTHING = { maps: [], sites: [], unbeaten: [], knots: [], quests: [], badges: [] }

function tour(campaign) {
  return autoplay({ campaign, policy: explore, games: 1, seed: 1 })
}

async function withGym(team, wild = '') {
  const rows = ['TTTTTTTTTT', 'Th@""""""T', 'Tg.""""""T', 'TTTTTTTTTT'].join('\n')
  const sites = `[h] hospital\n[g] gym\nname: Flint\nteam: ${team}\nbadge: Tooth Badge`
  return loadCampaign(new Folder({ 'maps/town.map': `${wild}\n${rows}\n${sites}\n` }).path)
}

describe('the explore policy', () => {
  it('wins Adventure, enters every map, and stops short of the endless frontier', () => {
    const totals = tour(CAMPAIGNS.find(({ id }) => id === 'adventure'))
    expect(totals).toMatchObject({ won: 1, stuck: 0, errors: 0, credits: true })
    expect(totals.unreached).toMatchObject({ maps: [], badges: [], unbeaten: [] })
    expect(totals.commands).toBeLessThan(20_000)
  })

  it.each(['first-game', 'puzzles'])('reaches all of examples/%s', async (name) => {
    const folder = fileURLToPath(new URL(`../../../../examples/${name}`, import.meta.url))
    expect(tour(await loadCampaign(folder))).toMatchObject({ won: 1, unreached: NOTHING })
  })

  it('waits for somebody who comes out only at night', async () => {
    const map = 'TTTTTT\nT@..aT\nTTTTTT\n[a] sign\ntext: Boo.\nwhen: night\n'
    const campaign = await loadCampaign(new Folder({ 'maps/town.map': map }).path)
    expect(tour(campaign).unreached).toEqual(NOTHING)
  })

  it('trains after a loss until it has the badge', async () => {
    const totals = tour(await withGym('Rattata 11', 'wild: Caterpie 4'))
    expect(totals).toMatchObject({ stuck: 0, errors: 0, unreached: NOTHING })
    expect(totals.encounters.gym).toBeGreaterThan(1)
  })

  it('gives up on a leader whom it cannot beat, and says so', async () => {
    const { unreached } = tour(await withGym('Mewtwo 100'))
    expect(unreached).toMatchObject({ unbeaten: [{ name: 'Flint' }], badges: ['Tooth Badge'] })
  })
})
