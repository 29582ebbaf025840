import {
  giveBadge,
  givePokemon,
  journeyTo,
  moveTo,
  Position,
  positionOf,
  select,
  spawnExact,
  startBattle,
  trainerOf,
  wildPokemon,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

const IN_TOWN = { sawStoppedClock: true }

function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  const party = 'Typhlosion 80, Lanturn 80'
  return playScene(story, undefined, { at, party, flags: IN_TOWN, seed: 1, ...options })
}

function whereIs(test: SceneTest): string {
  const { x, y } = test.game.edit((world) => positionOf(world, trainerOf(world)))
  return `${test.game.view().area.id} ${x},${y}`
}

describe("Meridian's gym", () => {
  it('is crossed in eight throws, and the badge opens the Archive', async () => {
    const gym = walk(await visit('meridian-gym#out'), 'n eee wwwww ew ssss sn eeeee sn wwwww')
    expect(whereIs(gym)).toBe('meridian-gym 8,3')
    expect(whereIs(walk(gym, 'ee ss'))).toBe('meridian-gym 10,5')
    expect(meet(gym, 'Horace', 'archive').count('Lantern')).toBe(1)
    expect(gym.stage('archive')).toBe('stacks')
  })

  it('puts the hands back after a throw at nothing, and for a player who returns', async () => {
    const gym = walk(await visit('meridian-gym#out'), 'n ww ew')
    expect(gym.lines.at(-1)).toContain('Cuckoo')
    expect(whereIs(walk(gym, 'n eee'))).toBe('meridian-gym 13,11')
    meet(gym, 'out', 'gym')
    expect(whereIs(walk(gym, 'n eee'))).toBe('meridian-gym 13,11')
  })

  it('can be left on foot with the badge', async () => {
    const gym = await visit('meridian-gym#out')
    gym.arrange((world) => giveBadge(world, 'Dial Badge'))
    expect(whereIs(walk(gym, 'n eee www nnn'))).toBe('meridian-gym 10,12')
  })
})

describe('the Archive', () => {
  it('lifts only the brake of the shelf that a book belongs on', async () => {
    const stacks = meet(await visit('meridian-stacks#down'), 'rising', 'politics')
    expect(stacks.lines.join()).toContain('left to prove')
    expect(stacks.flag('risingBook')).toBe(1)
    expect(meet(stacks, 'baking').flag('risingBook')).toBe(2)
  })

  it('has a shelf roll though a wild Pokémon is on its runners', async () => {
    const stacks = await visit('meridian-archive#up', { flags: { risingBook: 2 } })
    stacks.arrange((world) => journeyTo(world, 'meridian-stacks#down'))
    stacks.arrange((world) => {
      moveTo(world, trainerOf(world), { x: 7, y: 10 })
      moveTo(world, select(world, wildPokemon.component, Position)[0], { x: 5, y: 10 })
    })
    expect(whereIs(walk(stacks, 'ww'))).toBe('meridian-stacks 6,10')
  })

  it('is crossed in the loft by pushing two shelves there and back', async () => {
    const loft = await visit('meridian-loft#down')
    loft.arrange((world) => journeyTo(world, 'meridian-loft', { at: { x: 3, y: 8 } }))
    walk(loft, 'e e nnn eeee n ee s e sss w w sss eeeee n n ee')
    meet(loft, 'lake')
    walk(loft, 'ww s wwwww nnn e nnn n n n eeee s s eee')
    expect(whereIs(loft)).toBe('meridian-loft 18,5')
    expect(whereIs(meet(loft, 'lift', 'lift'))).toContain('meridian-loft')
  })

  it('has its shelves back in place for a player who returns', async () => {
    const loft = await visit('meridian-loft#down')
    const arrive = (): SceneTest =>
      loft.arrange((world) => journeyTo(world, 'meridian-loft', { at: { x: 2, y: 8 } }))
    expect(whereIs(walk(arrive(), 'eee'))).toBe('meridian-loft 4,8')
    meet(loft, 'down')
    expect(whereIs(walk(arrive(), 'ee'))).toBe('meridian-loft 3,8')
  })

  it('plays the roof again after a loss', async () => {
    const game = meet(await visit('meridian-loft', { party: undefined }), 'up')
    expect(whereIs(game)).toContain('survey-office')
    expect(game.flag('maudConfessed')).toBeFalsy()
    game.arrange((world) => {
      givePokemon(world, spawnExact(world, { species: 'Typhlosion', level: 90 }))
      journeyTo(world, 'meridian-loft')
    })
    expect(meet(game, 'up').stage('archive')).toBe('read')
    expect(game.count('Town Map')).toBe(1)
  })

  it('gets its overdue book back', async () => {
    const game = await visit('meridian-archive#out', { items: { lantern: 1 } })
    meet(game, 'Miss Quire', 'shelf-n', 'up', 'z', 'reading', 'Miss Amory')
    expect(game.flag('zubatBook')).toBe(2)
    expect(meet(game, 'out', 'down', 'Miss Quire').count('Reaper Cloth')).toBe(1)
  })
})

describe('the contest', () => {
  function enterWith(park: SceneTest, species: string): SceneTest {
    park.meet('Judge').choose('Enter')
    park.arrange((world) => startBattle(world, { wild: spawnExact(world, { species, level: 30 }) }))
    park.answer('ball')
    park.answer('master-ball')
    return meet(playOn(park), 'Judge')
  }

  it('can be won only once the Major has retired', async () => {
    const park = enterWith(await visit('meridian-park', { items: { 'master-ball': 2 } }), 'Scyther')
    expect(park.lines.join()).toContain('Major Instar, 120. You')
    expect(park.count('Sport Ball')).toBe(0)
    expect(meet(park, 'Duchess', 'Major Instar').count('Metal Coat')).toBe(1)
    expect(enterWith(park, 'Heracross').count('Sun Stone')).toBe(1)
  })

  it('gives no marks for what is not a bug', async () => {
    const park = enterWith(await visit('meridian-park', { items: { 'master-ball': 1 } }), 'Abra')
    expect(park.lines.join()).toContain('You, 0.')
  })
})

it("opens Thimble's well to a lantern", async () => {
  const flags = { thimbleWoke: true }
  expect(whereIs(meet(await visit('thimble', { flags }), 'well'))).toMatch(/^thimble /)
  const game = await visit('thimble', { flags, items: { lantern: 1 } })
  meet(game, 'well', 'Growlithe', 'up', 'Mr Tolley')
  expect(game.lines.at(-1)).toContain('the lead fits')
})
