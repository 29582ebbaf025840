import { givePokemon, journeyTo, setTime, spawnExact } from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const STRONG = 'Typhlosion 60, Lanturn 60'

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, party: STRONG, ...options })
}

function draw(test: SceneTest, stone: string, truth: string): SceneTest {
  return playOn(test.meet(stone).choose(truth))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

it('plays from the brook to the ferry, through a save at every meeting', async () => {
  const game = await visit('nether-plumb#office')
  meet(draw(game, 'stone', 'A bridge'), 'east', 'east')
  expect(placeOf(game)).toBe('nowhere')
  draw(game, 'first', 'A well')
  draw(game, 'second', 'A windmill')
  draw(game, 'third', 'THIMBLE')
  meet(game, 'north', 'north', 'gym', 'Bramley', 'out', 'west', 'meeting', 'west', 'north', 'gym')
  expect(game.stage('gap')).toBe('badge')
  expect(game.lines.at(-1)).toContain('CLOSED')
  meet(game, 'works', 'down', 'down', 'meeting', 'gym', 'Bryn', 'out', 'parting')
  expect(game.stage('respite')).toBe('north')
  expect(game.count('Latchkey')).toBe(2)
})

it.each([
  ['hush-wood', 'wrenAsked'],
  ['jar-cellar', 'jarsOpened'],
])('leaves the scene in %s to be played again after a loss', async (map, flag) => {
  const game = meet(await visit(map, { party: undefined }), 'meeting')
  expect(placeOf(game)).toBe('survey-office')
  expect(game.flag(flag)).toBeFalsy()
  game.arrange((world) => {
    givePokemon(world, spawnExact(world, { species: 'Typhlosion', level: 60 }))
    journeyTo(world, map)
  })
  expect(meet(game, 'meeting').flag(flag)).toBe(true)
})

it('keeps the brook shut until the right thing is drawn', async () => {
  const town = await visit('nether-plumb#stone')
  town.meet('stone').choose('A very long jump').choose('Look about')
  expect(town.lines.join()).toContain('You have seen the cart')
  expect(town.flag('bridgeDrawn')).toBeFalsy()
  expect(draw(town, 'stone', 'A bridge').flag('postsFlagged')).toBe(1)
})

it('lets the player ask the man by the well, who gives his gift once', async () => {
  const village = meet(
    await visit('thimble', { flags: { thimbleWoke: true } }),
    'Mr Tolley',
    'Mr Tolley',
  )
  expect(village.lines.join()).toContain('This minute? Yes.')
  expect(village.count('Oran Berry')).toBe(3)
})

it('grows a larger crop for a player who plants a berry', async () => {
  const lane = await visit('chain-lane')
  lane.meet('berry-patch').choose('plant one').meet('berry-patch')
  expect(lane.lines.at(-1)).toContain('Picked over')
  for (const time of ['night', 'morning'] as const) lane.arrange((world) => setTime(world, time))
  walk(lane, 'e').meet('berry-patch').choose('Pick all')
  expect(lane.count('Oran Berry')).toBe(1 + 3)
})

describe("Brinemouth's gym", () => {
  const TO_THE_LOCKS = 'n wwwwwww nwnnnn w'

  it('is crossed in five pulls', async () => {
    const gym = walk(await visit('brinemouth-gym#out'), `${TO_THE_LOCKS} ssss es eeeeeen`)
    walk(gym, 'eeeeeeee nnnnnnnnnn e ss wwwwss wwww w')
    walk(gym, 'eeee nn eeee nn e wwwwwwwwwww w')
    expect(meet(gym, 'Bryn').stage('respite')).toBe('quay')
    expect(gym.lines.filter((line) => /^(The sea|Chains)/.test(line))).toHaveLength(5)
  })

  it('is at low tide again for a player who comes back', async () => {
    const gym = await visit('brinemouth-gym#out', { flags: { jarsOpened: true, metSallow: true } })
    expect(walk(gym, 'nwn').flag('highTide')).toBe(true)
    meet(gym, 'out', 'gym')
    expect(walk(gym, TO_THE_LOCKS).flag('lockSwung')).toBe(true)
  })
})

describe("Pippin's gym", () => {
  it('opens a gate for each bed that is walked in one stroke', async () => {
    const gym = await visit('pippin-gym#out')
    expect(walk(gym, 'nn enwws').flag('bedsSown')).toBe(1)
    expect(walk(gym, 'ennnn wwwsss wwwnn ennwwwsesw').flag('bedsSown')).toBe(2)
    expect(walk(gym, 'nneennn eee nneesenesss wwnwsw').flag('bedsSown')).toBe(3)
    expect(gym.lines.join()).not.toContain('raked')
  })

  it('rakes over a bed that is left half sown', async () => {
    const gym = walk(await visit('pippin-gym#out'), 'nn s')
    expect(gym.lines.at(-1)).toContain('raked over')
    expect(walk(gym, 'n enwws').flag('bedsSown')).toBe(1)
  })
})
