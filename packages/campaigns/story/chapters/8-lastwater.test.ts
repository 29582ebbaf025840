import { givePokemon, journeyTo, spawnExact } from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const CHAMPION = { species: 'Hydreigon', level: 100, moves: ['Dark Pulse'] }
const RESTORED = { lastRoadDrawn: true, mistGone: true, bellHung: true }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return playScene(story, undefined, { at, ...options })
}

function goTo(test: SceneTest, place: string): SceneTest {
  return playOn(test.arrange((world) => journeyTo(world, place)))
}

function withChampion(test: SceneTest): SceneTest {
  return test.arrange((world) => givePokemon(world, spawnExact(world, CHAMPION)))
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

function draw(test: SceneTest, houses: Readonly<Record<string, string>>): SceneTest {
  for (const [plot, house] of Object.entries(houses)) playOn(test.meet(plot).choose(house))
  return test
}

it('draws the road from Pippin, which ends in the mist until the mist is gone', async () => {
  const game = await visit('pippin#landing', { flags: { stoneReturned: true } })
  playOn(game.meet('survey-post').choose('The road to Lastwater'))
  expect(placeOf(meet(game, 'east', 'into-mist'))).toBe('lastwater-lost')
  expect(game.stage('lastwater')).toBe('street')
  const later = await visit('lastwater-road#west', { flags: RESTORED })
  expect(placeOf(meet(later, 'north', 'down', 'up-again'))).toBe('lastwater')
})

describe('a row of houses', () => {
  it('is judged only when it is full, and lets a house be moved', async () => {
    const street = playOn(await visit('drowned-top#up'))
    draw(street, { no1: 'The Teals', no2: 'The bakery' })
    expect(street.lines.join()).not.toContain('wrong neighbours')
    expect(draw(street, { no3: 'The yeast' }).lines.at(-1)).toContain('wrong neighbours')
    draw(street, { no3: 'The Teals' })
    expect([street.flag('no1'), street.flag('topStreetDrawn')]).toEqual(['', false])
    expect(draw(street, { no1: 'The yeast' }).flag('topStreetDrawn')).toBe(true)
  })

  it('keeps what was drawn for a player who leaves it half done', async () => {
    const street = await visit('drowned-middle#up')
    draw(street, { no4: 'The school', no5: 'Old Garrick' })
    meet(street, 'up', 'down')
    draw(street, { no6: 'The lodging', no7: 'The inn', no8: 'The sexton' })
    expect(street.flag('middleStreetDrawn')).toBe(true)
  })
})

it('loses to Sallow, wakes beside Wren, and then passes him', async () => {
  const game = meet(await visit('drowned-bottom#up'), 'Wren', 'meeting')
  expect([placeOf(game), game.flag('sallowAside')]).toEqual(['drowned-bottom', false])
  expect(placeOf(meet(game, 'attic'))).toBe('drowned-bottom')
  expect(placeOf(meet(withChampion(game), 'meeting', 'attic'))).toBe('lastwater-attic')
})

it('plays the flood as a child with no follower and one choice, through saves', async () => {
  const game = await visit('lastwater-attic#out')
  const ownSprite = game.game.view().trainer.sprite
  walk(playOn(game.meet('memory')), 'ss wwwwww ww').reload()
  const { trainer, area } = game.game.view()
  expect(trainer.sprite).toBe('toddler')
  expect(area.things.filter(({ type }) => !type)).toEqual([])

  game.meet('arrival')
  const questions = new Set<string>()
  for (let asked = 0; asked < 3; asked++) {
    expect(game.labels).toEqual(['Let go'])
    questions.add(game.question)
    game.reload()
    game.choose('Let go')
  }
  expect(questions.size).toBe(3)
  playOn(game)
  expect([placeOf(game), game.flag('floodSeen')]).toEqual(['lastwater-attic', true])
  expect(game.game.view().trainer.sprite).toBe(ownSprite)
})

it('says the names after Uxie is beaten, and leaves it to be caught', async () => {
  const flags = { sallowAside: true, floodSeen: true }
  const game = meet(withChampion(await visit('drowned-bottom#up', { flags })), 'Uxie')
  expect(game.lines.join()).toContain('She only ever came to measure')
  expect([placeOf(game), game.flag('mistGone')]).toEqual(['lastwater', true])
  expect(game.meet('Uxie').game.view().battle).toBeTruthy()
})

it.each([
  ['Draw Maud in', true, 'by my bed'],
  ['Leave her out', false, 'The patch shows'],
])('ends the chapter on "%s"', async (choice, isForgiven, reply) => {
  const game = await visit('lastwater#rope', { flags: RESTORED })
  playOn(game.meet('Wren').choose(choice))
  expect([game.flag('forgaveMaud'), game.stage('lastwater')]).toEqual([isForgiven, 'drawn'])
  expect(meet(goTo(game, 'survey-office#out'), 'Maud').lines.join()).toContain(reply)
})

it('puts the follower away for the last page, and brings it out at the next step', async () => {
  const game = await visit('lastwater#no-9', { flags: RESTORED })
  const followers = () => game.game.view().area.things.filter(({ type }) => !type).length
  walk(game, 'sww')
  expect(followers()).toBe(1)
  playOn(game.meet('Wren'))
  expect(followers()).toBe(0)
  walk(game, 's')
  expect(followers()).toBe(1)
})

it('delivers the apples once', async () => {
  const game = meet(await visit('pippin#landing', { flags: RESTORED }), 'Aunt Medlar')
  meet(goTo(game, 'lastwater#no-9'), 'letter-box', 'letter-box')
  expect([game.count('Basket'), game.count('Rare Candy')]).toEqual([0, 5])
})
