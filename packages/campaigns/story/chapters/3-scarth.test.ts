import {
  giveBadge,
  givePokemon,
  joinParty,
  journeyTo,
  setTime,
  spawnExact,
  trainerOf,
  type World,
} from 'tallgrass/campaign'
import { playScene, type SceneOptions, type SceneTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { meet, playOn, walk } from '../fixtures/play.ts'
import { story } from '../fixtures/story.ts'

// Mold Breaker, since Sturdy and Roar wear down even a far stronger party.
const STRONG = { species: 'Excadrill', level: 90, ability: 'Mold Breaker', moves: ['Surf'] }
const GLOVES = { 'power-gloves': 1 }
const SETTLED = { topRowTaken: true, sawMaudsOrder: true, topRowDrawn: true, grittHome: true }

function strengthen(world: World): void {
  const pokemon = spawnExact(world, STRONG)
  givePokemon(world, pokemon)
  joinParty(world, trainerOf(world), pokemon, 0)
}

async function visit(at: string, options: SceneOptions = {}): Promise<SceneTest> {
  return (await playScene(story, undefined, { at, ...options })).arrange(strengthen)
}

function placeOf(test: SceneTest): string {
  return test.game.view().area.id
}

function labelled(test: SceneTest, label: string): number {
  return test.game.view().area.things.filter((thing) => thing.label === label).length
}

it('plays from the north road to the badge, through a save at every meeting', async () => {
  const game = await visit('brinemouth', {
    flags: { metSallow: true },
    stages: { respite: 'north' },
  })
  playOn(game.meet('stone').choose('A cobbled road'))
  meet(game, 'north', 'north', 'gym', 'incline', 'crusher')
  expect(placeOf(game)).toBe('scarth')
  meet(game, 'mason', 'Ashlar', 'out', 'incline', 'hopper', 'meeting')
  expect(game.count("Maud's Order")).toBe(1)
  playOn(game.meet('stone').choose('Three cottages'))
  meet(game, 'gym', 'Gritt')
  expect(game.stage('stones')).toBe('badge')
})

it('leaves the crusher to be played again after a loss, by the front door', async () => {
  const game = await playScene(story, undefined, {
    at: 'old-incline',
    flags: { topRowTaken: true },
  })
  meet(game, 'hopper', 'meeting')
  expect(game.flag('sawMaudsOrder')).toBeFalsy()
  game.arrange((world) => {
    strengthen(world)
    journeyTo(world, 'scarth')
  })
  expect(meet(game, 'crusher', 'meeting').flag('sawMaudsOrder')).toBe(true)
})

it.each([
  ['orchard-way', 'cave', 'orchard'],
  ['salt-galleries', 'adit', 'adit'],
])('joins %s to the Incline for a player with the gloves', async (map, there, back) => {
  const bare = meet(await visit(map), 'Boulder')
  expect(bare.flag('aditOpen') || bare.flag('orchardCaveOpen')).toBeFalsy()
  const game = meet(await visit(map, { items: GLOVES }), 'Boulder', there)
  expect(placeOf(game)).toBe('old-incline')
  expect(placeOf(meet(game, back))).toBe(map)
})

describe("Scarth's gym", () => {
  const FIRST = 'nn wn eee'
  const SECOND = [
    'eeeeeee es nwwsseeeee neessw nnnn',
    'ssswwwwnne wsseeeennnww ss nwwsseee neessw nnnnnnnn',
  ].join('')
  const THIRD = 'wwwwnn ww nws esw eneeenees wwwww nws esww'

  it('is crossed by filling five pits', async () => {
    const gym = walk(meet(await visit('scarth', { flags: SETTLED }), 'gym'), FIRST)
    gym.reload()
    walk(gym, `${SECOND} ${THIRD} wwwwww nn`)
    expect(gym.stage('stones')).toBe('badge')
  })

  it('lets a ladder down to Gritt for a player who has crossed once', async () => {
    const gym = meet(await visit('scarth', { flags: SETTLED }), 'gym')
    walk(gym, `${FIRST} ${SECOND} ${THIRD} www`)
    gym.arrange((world) => journeyTo(world, 'scarth#gym'))
    walk(meet(gym, 'gym'), 'nnn ee n')
    expect(gym.game.view().trainer).toMatchObject({ x: 2, y: 4 })
  })

  it('has its pits and boulders back for a player who returns', async () => {
    const gym = meet(await visit('scarth', { flags: SETTLED }), 'gym')
    expect(labelled(walk(gym, FIRST), 'Boulder')).toBe(5)
    expect(labelled(meet(gym, 'out', 'gym'), 'Boulder')).toBe(6)
    expect(gym.game.view().area.patches.filter(({ sprite }) => sprite === 'pit')).toHaveLength(6)
  })
})

it('brings the wall down on one who only brushes, and rewards pick and then brush', async () => {
  const town = (await visit('scarth', { flags: SETTLED })).meet('fossil-dig')
  while (!town.isOver) town.choose('brush')
  expect(town.lines.at(-1)).toContain('wall sits down')
  expect(town.meet('fossil-dig').lines.at(-1)).toContain('trickling')
  for (let tries = 0; tries < 10 && town.count('Skull Fossil') === 0; tries++) {
    town.arrange((world) => journeyTo(world, 'scarth#landing'))
    walk(town, 'ew'.repeat(10)).meet('fossil-dig')
    while (!town.isOver) town.choose(/go: [123]\./.test(town.question) ? 'brush' : 'pick')
  }
  expect(town.count('Skull Fossil')).toBe(1)
})

it('replaces the swarm on the cliffs each day', async () => {
  const cliffs = walk(await visit('gannet-cliffs#south'), 'n')
  cliffs.reload()
  expect(cliffs.meet('outbreak').lines.at(-1)).toContain('Today, Swablu')
  for (const time of ['night', 'morning'] as const) cliffs.arrange((world) => setTime(world, time))
  cliffs.arrange((world) => journeyTo(world, 'gannet-cliffs#south'))
  walk(cliffs, 'n').meet('pokemon')
  expect(cliffs.game.view().battle?.sides[1].active?.name).toBe('Skarmory')
})

it("delivers Reg's letters only to their owners", async () => {
  const town = meet(await visit('scarth', { flags: SETTLED }), 'Reg', 'Winder Bet', 'Old Sprag')
  expect(town.flag('lettersDelivered')).toBe(0)
  meet(town, 'Mrs Cobb', 'Old Sprag', 'Winder Bet', 'Reg', 'Reg')
  expect(town.lines.join()).toContain('Marry me')
  expect(town.count('Leftovers')).toBe(1)
})

it('builds one fossil at once, and the other after four badges', async () => {
  const items = { 'skull-fossil': 1, 'armor-fossil': 1 }
  const museum = meet(await visit('scarth-museum', { items }), 'Dr Plinth', 'Dr Plinth')
  expect([museum.count('Skull Fossil'), museum.count('Armor Fossil')]).toEqual([0, 1])
  for (const badge of ['Graft', 'Tide', 'Wedge', 'Dial']) {
    museum.arrange((world) => giveBadge(world, `${badge} Badge`))
  }
  expect(meet(museum, 'Dr Plinth').lines.join()).toContain('Shieldon')
})
