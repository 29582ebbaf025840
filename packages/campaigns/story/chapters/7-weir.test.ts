import {
  giveBadge,
  givePokemon,
  journeyTo,
  moveTo,
  setTime,
  spawnExact,
  trainerOf,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const CHAMPION = { species: 'Tyranitar', level: 100, moves: ['Crunch', 'Rock Slide'] }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, items: { surfboard: 1 }, ...options })
}

function strengthen(test: SceneTest): SceneTest {
  return test.arrange((world) => {
    for (let count = 0; count < 3; count++) givePokemon(world, spawnExact(world, CHAMPION))
  })
}

function goTo(test: SceneTest, place: string): SceneTest {
  return playOn(test.arrange((world) => journeyTo(world, place)))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

function standAt(test: SceneTest, x: number, y: number): SceneTest {
  return test.arrange((world) => moveTo(world, trainerOf(world), { x, y }))
}

describe("Weirhead's gym", () => {
  const THREE_BULBS = '6,14 6,12 12,14 15,14 12,12'

  function turn(gym: SceneTest, mirrors: string): SceneTest {
    for (const [x, y] of mirrors.split(' ').map((cell) => cell.split(',').map(Number))) {
      walk(standAt(gym, x, y - 1), 's')
    }
    return gym
  }

  it('opens the way to Dyna at eight bulbs, and leaves it open', async () => {
    const gym = strengthen(await visit('weirhead-gym#out'))
    expect(turn(gym, THREE_BULBS).flag('bulbsLit')).toBe(3)
    expect(turn(gym, '12,12 15,8').flag('bulbsLit')).toBe(5)
    expect(turn(gym, '12,6 6,12 6,6 3,8 6,8 3,12').flag('bulbsLit')).toBe(8)
    meet(gym, 'out', 'gym')
    expect(walk(gym, 'e nnnnnnnnnnnn w n').count('TM Volt Switch')).toBe(1)
    expect(placeOf(meet(gym, 'out', 'dam'))).toBe('dam-turbines')
  })

  it('has its mirrors and gates as they began for one who left it half done', async () => {
    const gym = meet(turn(await visit('weirhead-gym#out'), THREE_BULBS), 'out', 'gym')
    expect(walk(standAt(gym, 17, 9), 's').lines.at(-1)).toContain('three bulbs')
    expect(turn(gym, THREE_BULBS).flag('bulbsLit')).toBe(3)
  })
})

describe('the Dam', () => {
  it('is climbed by sending each water down and then up', async () => {
    const dam = meet(strengthen(await visit('dam-gallery#east-stairs')), 'east-stairs')
    expect(() => walk(standAt(dam, 8, 4), 'w')).toThrow('empty red tank')
    expect(meet(dam, 'red pump').lines.at(-1)).toContain('in the gallery')
    meet(dam, 'east-stairs')
    expect(() => walk(standAt(dam, 21, 4), 'w')).toThrow('yellow torrent')
    meet(dam, 'red wheel')
    expect(placeOf(walk(standAt(dam, 23, 6), 'sss wwww n w n'))).toBe('dam-bedroom')
    meet(dam, 'out', 'east-stairs')
    walk(standAt(dam, 8, 4), 'wwwwww w')
    meet(dam, 'west-stairs', 'yellow wheel', 'chute', 'yellow pump', 'east-stairs')
    meet(walk(standAt(dam, 21, 4), 'wwwww'), 'up')
    expect(walk(standAt(dam, 31, 7), 'w'.repeat(14)).flag('damLiftFreed')).toBe(true)
    expect(placeOf(meet(dam, 'lift', 'lift'))).toBe('dam-crest')
  })

  it('has both waters back in the gallery for one who leaves', async () => {
    const dam = meet(await visit('dam-gallery#east-stairs'), 'red wheel')
    expect(dam.flag('redWater')).toBe(1)
    expect(meet(dam, 'east-stairs', 'out').flag('redWater')).toBe(2)
  })

  it('plays the crest again after a loss, and then lets the mist out', async () => {
    const game = meet(await visit('dam-crest#lift'), 'meeting')
    expect([placeOf(game), game.flag('sluicesOpen')]).toEqual(['survey-office', false])
    meet(goTo(strengthen(game), 'dam-crest#lift'), 'meeting')
    expect([placeOf(game), game.stage('dam')]).toEqual(['weirhead', 'open'])
  })

  it('does not make Wren fight twice for one who lost to Miss Tace', async () => {
    const game = await visit('dam-crest#lift', { flags: { wrenBeatenInGrey: true } })
    meet(strengthen(game), 'meeting')
    expect(game.lines.join()).not.toContain('I am told')
    expect(game.flag('sluicesOpen')).toBe(true)
  })
})

it('reaches the mirage only in the evening, and finds the village true', async () => {
  const game = await visit('glass-sands#pan')
  game.arrange((world) => setTime(world, 'day'))
  expect(walk(game, 'een').lines.at(-1)).toContain('somewhere else')
  expect(placeOf(meet(game, 'oasis'))).toBe('glass-sands')
  expect(placeOf(meet(game, 'Mrs Hachure', 'oasis'))).toBe('little-fibbing')
  meet(game, 'Pop', 'out', 'Mrs Hachure')
  expect([game.stage('fibbing'), game.count('Choice Scarf')]).toEqual(['corrected', 1])
})

it('lets nobody out of Cinderford with fewer than six badges', async () => {
  const game = await visit('cinderford#landing')
  expect(placeOf(meet(playOn(game), 'south'))).toBe('cinderford')
  game.arrange((world) => {
    for (let badge = 0; badge < 6; badge++) giveBadge(world, `Badge ${badge}`)
  })
  expect(placeOf(meet(game, 'south'))).toBe('glass-sands')
})
