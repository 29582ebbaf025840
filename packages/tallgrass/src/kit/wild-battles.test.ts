import { expect, test } from 'vitest'
import {
  catchOdds,
  givePokemon,
  joinParty,
  spawnExact,
  startBattle,
  trainerOf,
} from '../campaign.ts'
import { Folder, walk } from './fixtures/folder.ts'

async function facing(wild, mine, items = {}) {
  const game = await new Folder({}).play(undefined, { items })
  return game.arrange((world) => {
    const own = spawnExact(world, mine)
    givePokemon(world, own)
    joinParty(world, trainerOf(world), own, 0)
    startBattle(world, { wild: spawnExact(world, wild) })
  })
}

const outcomeOf = ({ events }) => events.find(({ type }) => type === 'battleEnded')?.outcome
const one = (species, level, move, ability?) => ({ species, level, moves: [move], ability })

test.each([
  [
    one('Magikarp', 5, 'Splash'),
    one('Growlithe', 9, 'Roar'),
    'escaped',
    'Magikarp is sent running.',
  ],
  [
    one('Pidgey', 9, 'Whirlwind'),
    one('Magikarp', 5, 'Splash'),
    'fled',
    'Magikarp is sent running.',
  ],
  [one('Abra', 5, 'Teleport'), one('Magikarp', 5, 'Splash'), 'escaped', 'Abra blinks away.'],
  [one('Magikarp', 5, 'Splash'), one('Abra', 5, 'Teleport'), 'fled', 'Abra blinks away.'],
  [one('Magikarp', 20, 'Splash'), one('Growlithe', 9, 'Roar'), undefined, 'Nothing comes of it.'],
  [one('Whismur', 5, 'Splash', 'Soundproof'), one('Growlithe', 9, 'Roar'), undefined, ''],
])('%o against %o', async (wild, mine, outcome, line) => {
  const game = walk(await facing(wild, mine), 'move-0')
  expect([outcomeOf(game), game.isOver]).toEqual([outcome, outcome !== undefined])
  expect(game.lines.at(-1)).toContain(line)
})

test('special balls follow their own rules', async () => {
  const game = await facing(one('Gyarados', 35, 'Splash'), one('Magikarp', 80, 'Splash'))
  const factorOf = (ball) =>
    game.game.edit((world) => {
      const wild = spawnExact(world, one('Gyarados', 35, 'Splash'))
      return catchOdds(world, wild, `${ball}-ball`).times / catchOdds(world, wild).times
    })
  const expected = { net: 3.5, quick: 5, timer: 1, dusk: 1, level: 4, heavy: 3, nest: 1, moon: 1 }
  for (const [ball, factor] of Object.entries(expected))
    expect(factorOf(ball)).toBeCloseTo(factor, 1)
  walk(game, 'move-0', 'move-0')
  expect(factorOf('quick')).toBe(1)
  expect(factorOf('timer')).toBeCloseTo(1.6, 1)
})

test('a Heal Ball heals what it catches', async () => {
  const game = await facing(one('Magikarp', 5, 'Splash'), one('Scyther', 30, 'False Swipe'), {
    'heal-ball': 5,
  })
  game.answer('move-0')
  while (!outcomeOf(game)) walk(game, 'ball', 'heal-ball')
  const { hp, max } = game.events.findLast(({ type }) => type === 'joined').pokemon
  expect(hp).toBe(max)
})

test.each([
  ['in a passage goes away', 'TTTTTTTT\nT@...".T\nTTTTTTTT', 0],
  ['in the open stays', 'TTTTTTTT\nT......T\nT@...".T\nT......T\nTTTTTTTT', 1],
])('a wild Pokémon that is fled from %s', async (_, rows, left) => {
  const folder = new Folder({ 'maps/town.map': `wild: Magikarp 2\nwildCount: 1\n\n${rows}` })
  const test = await folder.play(undefined, { party: 'Jolteon 50' })
  test.meet('wild-pokemon').choose('Run')
  expect(outcomeOf(test)).toBe('fled')
  expect(test.game.view().area.things.filter(({ type }) => type === 'wild-pokemon')).toHaveLength(
    left,
  )
})
