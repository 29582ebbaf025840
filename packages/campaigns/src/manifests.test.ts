import { expect, it } from 'vitest'
import { CAMPAIGNS } from './games.ts'
import { findManifest, MANIFESTS } from './manifests.ts'

it('every built-in campaign has a manifest, which loads it and gives its id and name', async () => {
  expect(await Promise.all(MANIFESTS.map(({ load }) => load()))).toEqual(CAMPAIGNS)
  const titleOf = ({ id, name }) => [id, name]
  expect(MANIFESTS.map(titleOf)).toEqual(CAMPAIGNS.map(titleOf))
})

it('names a campaign that it does not have', () => {
  expect(() => findManifest('safari')).toThrow('has no campaign "safari"')
})
