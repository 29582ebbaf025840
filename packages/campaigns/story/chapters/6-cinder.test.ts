import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  giveBadge,
  giveMoney,
  givePokemon,
  journeyTo,
  moneyOf,
  spawnExact,
  takeMoney,
  trainerOf,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const STRONG = 'Garchomp 100, Haxorus 100'
const CHAMPION = { species: 'Tyranitar', level: 100, moves: ['Crunch'] }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, party: STRONG, ...options })
}

function goTo(test: SceneTest, place: string): SceneTest {
  return playOn(test.arrange((world) => journeyTo(world, place)))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

it('fetches the clapper, loses to Wren, and then hears the bell', async () => {
  const game = meet(playOn(await visit('cinderford#west', { party: undefined })), 'Tolland')
  expect(placeOf(meet(game, 'foundry', 'gym'))).toBe('cinderford')
  playOn(meet(game, 'north').meet('survey-post').choose('A hut for one'))
  meet(game, 'Sexton Abel', 'Sexton Abel', 'south', 'foundry', 'meeting')
  expect(placeOf(game)).toBe('survey-office')
  expect([game.flag('heardBell'), game.count('Clapper')]).toEqual([false, 1])

  game.arrange((world) => givePokemon(world, spawnExact(world, CHAMPION)))
  goTo(game, 'cinderford-foundry#out').meet('meeting').reload()
  playOn(game)
  expect([game.flag('heardBell'), game.count('Clapper')]).toEqual([true, 0])
  expect(placeOf(meet(game, 'gym'))).toBe('cinderford-gym')
})

describe("Cinderford's gym", () => {
  it('is crossed in ten strokes', async () => {
    const gym = await visit('cinderford-gym#out')
    walk(gym, 'nnww eee s wwwwwwwwww sw')
    walk(gym, 'n eeeeeeee nw s eeeeeeeee nnnnn wwwwwwwwwwwwwwwww')
    expect(gym.flag('peal')).toBe('white green red')
    walk(gym, 'nw ssw e ssss w sw')
    walk(gym, 'ne nnnnn wnw ssw n eeeeeee n')
    expect(gym.flag('peal')).toBe('white red blue')
    expect(walk(gym, 'eeeeeeeeee nnnnn wwwwwwww nn').count('TM Flamethrower')).toBe(1)
  })

  it('has empty moulds again for a player who comes back', async () => {
    const gym = await visit('cinderford-gym#out', { flags: { heardBell: true, bellRung: true } })
    expect(walk(gym, 'nnww eee').flag('peal')).toBe('red white')
    meet(gym, 'out', 'gym')
    expect(() => walk(gym, 'n www')).toThrow('white mould')
  })

  it.each([
    [4, 0],
    [5, 1],
  ])('after %i other badges, gives %i Surfboard and opens the ferry', async (badges, boards) => {
    const gym = await visit('cinderford-gym#out', { flags: { metSallow: true } })
    gym.arrange((world) => {
      for (let badge = 0; badge < badges; badge++) giveBadge(world, `Badge ${badge}`)
    })
    expect(meet(gym, 'Tolland').count('Surfboard')).toBe(boards)
    expect(placeOf(meet(gym, 'out', 'Ferryman'))).toBe('brinemouth')
    expect(placeOf(meet(gym, 'Ferryman'))).toBe('cinderford')
  })
})

it('gives the Surfboard at Winterbourne too, and joins the loop', async () => {
  const game = await visit('ember-steps#south', { flags: { readRegister: true } })
  expect(placeOf(meet(game, 'north'))).toBe('blue-tarn')
  goTo(game, 'winterbourne-gym#out').arrange((world) => {
    for (let badge = 0; badge < 5; badge++) giveBadge(world, `Badge ${badge}`)
  })
  expect(meet(game, 'Matron Isolde').count('Surfboard')).toBe(1)
})

describe('an auction', () => {
  async function bidWith(money: number): Promise<SceneTest> {
    const room = await visit('cinderford-shop#out')
    room.arrange((world) => {
      takeMoney(world, trainerOf(world), moneyOf(world, trainerOf(world)))
      giveMoney(world, trainerOf(world), money)
    })
    return room.meet('rock').choose('Bid against')
  }

  it('is won by jumping the bid at the tell, through a save', async () => {
    const room = await bidWith(2000)
    while (!room.question?.includes('spectacles')) room.choose('Nod')
    const price = Number(room.labels[1].split('$')[1])
    room.reload()
    room.choose('Jump')
    expect(room.count('Damp Rock')).toBe(1)
    room.arrange((world) => expect(moneyOf(world, trainerOf(world))).toBe(2000 - price))
  })

  it('goes on after a jump that comes too soon', async () => {
    const room = (await bidWith(2000)).choose('Jump')
    expect(room.lines.at(-1)).toContain('Too soon')
    expect(room.count('Damp Rock')).toBe(0)
  })

  it('is over for the day for a player with no money', async () => {
    const room = await bidWith(0)
    expect(room.labels).toEqual(['Drop out'])
    expect(room.choose('Drop out').meet('rock').lines.at(-1)).toContain('by tomorrow')
  })
})

it('finds the liar and the Torkoal, with a full party', async () => {
  const party = 'Golem 50, Golem 50, Golem 50, Golem 50, Golem 50'
  const game = meet(await visit('cinderford-baths#out', { party }), 'Attendant')
  expect(playOn(game.meet('Attendant').choose('The curate')).stage('bath')).toBe('asked')
  playOn(game.meet('Attendant').choose('Colonel Brace'))
  meet(goTo(game, 'ember-steps#south'), 'Torkoal')
  meet(goTo(game, 'cinderford-baths#out'), 'Attendant')
  expect(game.stage('bath')).toBe('warm')
  expect(game.lines.join()).toMatch(/egg.*box/i)
})

it('has no water in a fiery theme, where it would be lava that can be surfed', () => {
  const folder = join(import.meta.dirname, '../maps')
  const fiery = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.map'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .filter((map) => /^theme: (volcano|gym-fire)$/m.test(map))
  expect(fiery.length).toBeGreaterThan(0)
  for (const map of fiery) expect(map).not.toMatch(/~|^ground: water/m)
})

it.each([
  ['cinderford', 'bell', 'begun', 'town'],
  ['cinderford', 'bell', 'foundry', 'foundry'],
  ['winterbourne', 'register', 'begun', 'town'],
])('on arriving at %s, takes %s from %s to %s', async (town, quest, before, after) => {
  const game = await visit('ashen-road', { stages: { [quest]: before } })
  expect(goTo(game, town).stage(quest)).toBe(after)
})
