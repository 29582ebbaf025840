import { createGame } from 'tallgrass'
import { expect, test } from 'vitest'
import { standardCampaign } from '../../../gameplay/src/fixtures/standard-bench.ts'
import { playGame } from '../autoplay/play-game.ts'
import { random } from '../autoplay/random.ts'
import { competent } from './index.ts'

const SUPPLIES = [
  'poke-ball dusk-ball potion super-potion antidote burn-heal ice-heal awakening ether full-heal revive rare-candy nugget',
  'oran-berry sitrus-berry leftovers everstone thunder-stone linking-cord tm-thunderbolt tm-protect tera-orb old-rod surfboard',
].flatMap((ids) => ids.split(' '))

const campaign = standardCampaign({
  party: [
    { species: 'Pikachu', level: 12 },
    { species: 'Togepi', egg: true },
    { species: 'Kadabra', level: 17, item: 'Lum Berry' },
    { species: 'Ditto', level: 9 },
  ],
  items: Object.fromEntries(SUPPLIES.map((id) => [id, 2])),
  field: {
    width: 9,
    height: 6,
    start: { x: 2, y: 2 },
    terrain: Array(6).fill('~~.."""""'),
    properties: {
      wild: 'Machop 8-12, Growlithe 8, Gastly 9, Diglett 8, Psyduck 9 water, Magikarp 5 rod',
      wildCount: 6,
    },
    objects: [
      { type: 'hospital', x: 2, y: 0 },
      { type: 'shop', x: 3, y: 0, properties: { stock: SUPPLIES } },
      { type: 'nursery', x: 2, y: 5 },
      { type: 'move-reminder', x: 3, y: 5 },
      { type: 'foe', x: 4, y: 3, properties: { team: 'Zorua 9, Wingull 10 @ Eject Button' } },
    ],
  },
})

test('the random bot plays a Standard journey, saving and loading', () => {
  const seed = 1
  const report = playGame(createGame({ campaign, seed }), {
    policy: random,
    seed,
    steps: 300,
    code: { campaigns: [campaign] },
  })
  expect(report.fault?.reason).toBeUndefined()
  expect(report.outcome).toBe('unfinished')
})

test('the competent bot catches, shops, finds its medicine and wins', () => {
  const game = createGame({ campaign, seed: 1 })
  const report = playGame(game, { policy: competent, seed: 1, steps: 250 })
  const { party, items } = game.view().trainer
  expect(report.fault?.reason).toBeUndefined()
  expect(party.length).toBeGreaterThan(4)
  expect(party[0].level).toBeGreaterThan(15)
  for (const id of ['rare-candy', 'nugget'])
    expect(items).toContainEqual(expect.objectContaining({ id, count: 0 }))
})
