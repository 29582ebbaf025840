import { readFileSync } from 'node:fs'
import { listPlugins } from '@tallgrass/engine'
import { expect, it } from 'vitest'
import { CAMPAIGNS, createGame, findCampaign } from './games.ts'
import { findManifest, MANIFESTS } from './manifests.ts'

const download = async (url) =>
  JSON.parse(readFileSync(new URL(`../dist/site/${url}`, import.meta.url), 'utf8'))

it('every built-in campaign has a manifest, which gives its id and name', () => {
  const titles = MANIFESTS.map(({ id, name, title = name }) => [id, title])
  expect(titles.sort()).toEqual(CAMPAIGNS.map(({ id, name }) => [id, name]).sort())
})

it.each(['classic', 'adventure', 'duel'])('the manifest of %s loads it', async (id) => {
  expect(await findManifest(id).load(download)).toBe(findCampaign(id))
})

it('Story comes to a page with one map, and its pieces make up the whole', async () => {
  const [pieces, whole] = [await findManifest('story').load(download), findCampaign('story')]
  const idsOf = ({ plugins }) => listPlugins(plugins).map(({ id }) => id)
  expect(idsOf(pieces)).toEqual(idsOf(whole))
  expect(pieces.areas).toEqual(whole.areas.slice(0, 1))
  await pieces.downloads.fetchEverything()
  expect(whole.areas.map(({ id }) => pieces.downloads.map(id))).toEqual(whole.areas)
})

it('Story leads the title screen, but a game with no campaign named is Classic', () => {
  expect(MANIFESTS[0].id).toBe('story')
  expect(createGame().view().campaign).toBe('classic')
  expect(createGame({ campaign: 'story' }).view().campaign).toBe('story')
})

it('names a campaign that it does not have', () => {
  expect(() => findManifest('safari')).toThrow('has no campaign "safari"')
})
