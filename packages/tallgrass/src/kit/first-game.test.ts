import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { journeyTo } from '../campaign.ts'
import { loadCampaign, playScene } from '../testing.ts'
import { labelsOnMap } from './fixtures/folder.ts'

const campaign = await loadCampaign(
  fileURLToPath(new URL('../../../../examples/first-game', import.meta.url)),
)

async function setOut(party) {
  return (await playScene(campaign, 'keeper', { party })).choose('We will find it')
}

function visit(scene, place, name) {
  return scene.arrange((world) => journeyTo(world, place)).meet(name)
}

test('the clapper can be had for a beam, and the bell then ends the game', async () => {
  const scene = visit(await setOut(), 'house', 'Joss')
  visit(scene, 'route#Timburr', 'Timburr').choose('Offer it')
  expect([scene.count('clapper'), scene.count('oak-beam')]).toEqual([1, 0])
  expect(labelsOnMap(scene)).not.toContain('Timburr')
  visit(scene, 'town', 'Odile')
  expect(scene.lines.join('\n')).toMatch(/a fair swap.*Quest complete: The Quiet Bell/s)
  expect(JSON.stringify(scene.events)).toContain('Made with Tallgrass')
})

test('or by a battle', async () => {
  const scene = visit(await setOut('Pidgeot 40'), 'route#Timburr', 'Timburr')
  expect(scene.labels).toEqual(['Battle for it', 'Leave it be'])
  expect(scene.choose('Battle').fight().stage('bell')).toBe('found')
})
