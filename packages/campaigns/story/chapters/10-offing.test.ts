import {
  type Cell,
  givePokemon,
  journeyTo,
  positionOf,
  selectTiles,
  spawnExact,
  trainerOf,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'
import { TRIG_STONES } from '../trig-stones.ts'

const CHAMPION = { species: 'Mewtwo', level: 100, moves: ['Psystrike', 'Aura Sphere'] }
// On Easy no opponent searches, which keeps the battles quick.
const AFTERWARDS: SceneOptions = {
  stages: { league: 'tea' },
  items: { surfboard: 1 },
  difficulty: 'easy',
}

async function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playOn(await playScene(story, undefined, { at, ...AFTERWARDS, ...options }))
}

function strengthen(test: SceneTest): SceneTest {
  return test.arrange((world) => {
    for (let slot = 0; slot < 5; slot++) givePokemon(world, spawnExact(world, CHAMPION))
  })
}

function goTo(test: SceneTest, place: string): SceneTest {
  return playOn(test.arrange((world) => journeyTo(world, place)))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

function cellOf(test: SceneTest): Cell | undefined {
  let cell: Cell | undefined
  test.arrange((world) => {
    cell = positionOf(world, trainerOf(world))
  })
  return cell
}

function cellsOf(test: SceneTest, terrain: string): number {
  let count = 0
  test.arrange((world) => {
    count = selectTiles(world, terrain).length
  })
  return count
}

describe('the Offing', () => {
  it('is shut until the credits', async () => {
    expect(placeOf(meet(await visit('nether-plumb', { stages: {} }), 'sea'))).toBe('nether-plumb')
    expect(placeOf(meet(await visit('nether-plumb'), 'Folded clothes', 'sea'))).toBe('the-offing')
  })

  it('is crossed by soundings, and is charted whole from then on', async () => {
    const sea = goTo(strengthen(await visit('nether-plumb')), 'the-offing#slack')
    walk(sea, 'wwww ss wwwwwww nnnn www n ww')
    expect([cellOf(sea), cellsOf(sea, 'whirlpool')]).toEqual([{ x: 5, y: 6 }, 0])
    meet(sea, 'west', 'east')
    expect([cellsOf(sea, 'blank'), cellsOf(sea, 'blank-whirlpool')]).toEqual([0, 0])
    expect(cellsOf(sea, 'whirlpool')).toBe(27)
  })

  it('marks a whirlpool that is sailed into, and washes out the figures', async () => {
    const sea = goTo(strengthen(await visit('nether-plumb')), 'the-offing#slack')
    const blanks = cellsOf(sea, 'blank')
    expect(cellsOf(walk(sea, 'wwww ss wwwwwww'), 'blank')).toBeLessThan(blanks)
    walk(sea, 'w').reload()
    expect(cellOf(sea)).toEqual({ x: 21, y: 9 })
    expect([cellsOf(sea, 'blank'), cellsOf(sea, 'whirlpool')]).toEqual([blanks, 1])
  })
})

it('passes both trials, and keeps Azelf after it faints', async () => {
  const game = strengthen(await visit('something#landing'))
  expect(placeOf(meet(game, 'grotto'))).toBe('something')
  playOn(game.meet('stone').choose('SOMETHING'))
  expect(meet(game, 'grotto', 'Middle spring').flag('mespritPleased')).toBe(false)
  meet(game, 'West spring', 'East spring', 'Middle spring', 'out', 'stair')
  const CLIMB = 'www nnnn eeeeeee nnnn wwww n'
  expect(walk(game, `n ${CLIMB}`).flag('stairClimbs')).toBe(1)
  expect(playOn(game.meet('Deckchair').choose('Sit down')).flag('stairClimbs')).toBe(0)
  walk(game, `w ${CLIMB} w ${CLIMB}`)
  walk(meet(game, 'Snorlax'), `w ${CLIMB} w ${CLIMB}`)
  expect(game.stage('offing')).toBe('noll')
  meet(game, 'Azelf', 'Azelf', 'out', 'Old Noll', 'Old Noll')
  expect(game.lines.filter((line) => line.includes('made up its mind'))).toHaveLength(2)
  expect(game.count('Master Ball')).toBe(1)
})

describe('the Fair Copy', () => {
  const stones = story.areas.flatMap(({ id, objects }) =>
    objects
      .filter(({ type }) => type === 'survey-post')
      .map(({ properties }) => `${id}: ${properties?.sets}`),
  )
  const allFlagged = Object.fromEntries(
    Object.values(TRIG_STONES).flatMap((flags) => flags.map((flag) => [flag, true])),
  )

  it('lists every trig stone of the maps', () => {
    const listed = Object.entries(TRIG_STONES).flatMap(([map, flags]) =>
      flags.map((flag) => `${map}: ${flag}`),
    )
    expect(listed.sort()).toEqual(stones.sort())
    expect(Object.keys(allFlagged)).toHaveLength(stones.length)
  })

  it('names the last stone, is lost to Maud, and then gives the other starters', async () => {
    const game = await visit('survey-office', { flags: { ...allFlagged, cloverDrawn: false } })
    meet(game, 'Maud', 'Maud')
    expect(game.lines.at(-1)).toContain('One trig stone has no flag: Chain Lane.')
    playOn(goTo(game, 'chain-lane').meet('survey-post').choose('A clover patch'))
    expect(game.stage('copy')).toBe('flagged')
    expect(meet(goTo(game, 'survey-office'), 'Maud').stage('copy')).toBe('flagged')
    expect(meet(strengthen(game), 'Maud').stage('copy')).toBe('signed')
    expect(game.lines.filter((line) => /^You receive (Tur|Cyn|Mud)/.test(line))).toEqual([
      'You receive Cyndaquil!',
      'You receive Mudkip!',
    ])
  })
})

it('counts a rematch once, however often it is fought', async () => {
  const ferry = strengthen(await visit('ferry-saloon#out'))
  meet(ferry, 'Steward', 'Bryn at sea', 'hospital', 'Bryn at sea', 'Steward')
  expect(ferry.lines.filter((line) => line.includes('on my own boat'))).toHaveLength(2)
  expect(ferry.lines.at(-1)).toContain('1 of the eight')
})
