import {
  givePokemon,
  joinParty,
  journeyTo,
  spawnExact,
  trainerOf,
  type World,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const STRONG = {
  species: 'Kyurem-White',
  level: 100,
  item: 'Choice Specs',
  nature: 'Modest',
  evs: { spa: 252, spe: 252 },
}
const KIT = { 'power-gloves': 1, lantern: 1, surfboard: 1 }

function strengthen(world: World): void {
  for (const moves of [['Thunderbolt', 'Ice Beam'], ['Hydro Steam'], ['Flamethrower']]) {
    const pokemon = spawnExact(world, { ...STRONG, moves })
    givePokemon(world, pokemon)
    joinParty(world, trainerOf(world), pokemon, 0)
  }
}

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, items: KIT, ...options })
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

describe('the Race', () => {
  const SINK_THE_FIRST = 'nnn ee nnn e nn wn eee'

  async function enter(): Promise<SceneTest> {
    const cave = await visit('long-chain-race#foot')
    return cave.arrange(strengthen)
  }

  function breakItUp(cave: SceneTest): SceneTest {
    cave.answer('east')
    cave.choose('Break it up')
    return cave
  }

  it('carries the player past a landing, until a boulder is sunk below it', async () => {
    const swept = walk(await enter(), 'nnn ee nnn eee nn e')
    expect(swept.game.view().trainer).toMatchObject({ x: 3, y: 12 })
    const cave = walk(await enter(), SINK_THE_FIRST)
    cave.reload()
    expect(walk(cave, 's ee').game.view().trainer).toMatchObject({ x: 28, y: 12 })
  })

  it.each([
    ['breaks it up', breakItUp],
    ['comes back', (cave: SceneTest) => meet(cave, 'foot', 'cave')],
  ])('has a sunk boulder back for a player who %s', async (_, undo) => {
    const { things } = undo(walk(await enter(), SINK_THE_FIRST)).game.view().area
    expect(things).toContainEqual(expect.objectContaining({ label: 'Boulder', x: 24, y: 13 }))
  })

  it('lets nobody out at the top for fewer than three lamps', async () => {
    const cave = meet(await enter(), 'East lamp', 'East lamp', 'Far lamp', 'Lampman Voss')
    expect(cave.lines.at(-1)).toContain('Three lamps is a challenger')
    expect(meet(cave, 'North lamp', 'Lampman Voss').lines.join()).toContain('Up you go')
  })
})

it('begins the round again after a loss', async () => {
  const game = meet(await visit('datum-south', { flags: { cardinalsBeaten: 2 } }), 'South')
  expect(placeOf(game)).not.toBe('datum-south')
  playOn(game.arrange((world) => journeyTo(world, 'datum#league')))
  expect(placeOf(meet(game, 'league', 'north', 'onward'))).toBe('datum-north')
})

it('leads from the last Cardinal to the credits, by way of a loss at home', async () => {
  const game = await visit('datum-west', {
    flags: { cardinalsBeaten: 4 },
    stages: { lastwater: 'drawn', league: 'round' },
    items: { latchkey: 2, 'last-letter': 1 },
  })
  expect(placeOf(meet(game, 'onward'))).toBe('lastwater')
  meet(game, 'No. 9')
  expect([placeOf(game), game.stage('league')]).toEqual(['lastwater', 'home'])
  expect(game.count('Last Letter')).toBe(0)
  meet(game.arrange(strengthen), 'No. 9')
  expect(game.stage('league')).toBe('tea')
  expect(game.lines.filter((line) => line.includes('Wipe your feet'))).toHaveLength(1)
  expect(game.events.filter(({ type }) => type === 'credits')).toHaveLength(1)
})

it('fields stronger teams once the champion is back', async () => {
  const court = (await visit('datum-north', { stages: { league: 'tea' } })).meet('North')
  expect(court.game.view().battle?.sides[1].active?.level).toBe(71)
})
