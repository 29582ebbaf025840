import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { loadCampaign, playScene } from '../testing.ts'
import { walk, whereIs } from './fixtures/folder.ts'

const campaign = await loadCampaign(
  fileURLToPath(new URL('../../../../examples/puzzles', import.meta.url)),
)
const WAYS = { n: 'north', s: 'south', e: 'east', w: 'west' }
const go = (game, route) => walk(game, ...[...route.replaceAll(' ', '')].map((way) => WAYS[way]))
const bouldersIn = ({ game }) =>
  game.view().area.things.flatMap(({ type, x, y }) => (type === 'boulder' ? `${x},${y}` : []))

test('the example can be solved, through a save in each room', async () => {
  const game = await playScene(campaign, undefined, { at: 'weights' })
  go(game, 'nn ww s w nn')
  game.reload()
  go(game, 's eee ee s e nn')
  expect(game.flag('weighed')).toBe(true)
  go(game, 'www nnnn')
  game.reload()
  go(game, 'n w w s e n e nn')
  game.reload()
  go(game, 'eee n www nnnn').choose('Pull')
  expect([game.stage('bell'), game.lines]).toEqual([
    'rung',
    expect.arrayContaining(['DONG. DONG. DONG.']),
  ])
})

test('leaving the room brings a boulder back', async () => {
  const game = await playScene(campaign, undefined, { at: 'weights' })
  go(game, 'nn www')
  expect(bouldersIn(game)).toEqual(['1,6', '7,6'])
  go(game, 's eeeeeee s n s')
  expect([whereIs(game), bouldersIn(game)]).toEqual(['weights 9,8', ['3,6', '7,6']])
})
