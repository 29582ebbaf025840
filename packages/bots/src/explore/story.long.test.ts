import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { loadCampaign } from '../../../tallgrass/src/testing.ts'
import { autoplay } from '../autoplay/autoplay.ts'
import { explore } from './tour.ts'

it('reaches every map, site, scene and badge of Story', async () => {
  const folder = fileURLToPath(new URL('../../../campaigns/story', import.meta.url))
  const campaign = await loadCampaign(folder)
  expect(autoplay({ campaign, policy: explore, games: 1, seed: 1 })).toMatchObject({
    stuck: 0,
    errors: 0,
    unreached: { maps: [], sites: [], unbeaten: [], knots: [], quests: [], badges: [] },
  })
})
