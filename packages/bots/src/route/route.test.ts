import { createGame, loadGame } from '@tallgrass/overworld'
import { expect, test } from 'vitest'
import { Folder, manifest } from '../../../tallgrass/src/kit/fixtures/folder.ts'
import { playGame } from '../autoplay/play-game.ts'
import { alongRoute } from './policies.ts'
import { readRoute } from './read-route.ts'

const FILES = {
  'game.ts': manifest(
    "starters: ['Eevee 24'], money: 2000, items: { 'power-gloves': 1, 'poke-ball': 9 }",
  ).replace("starters: ['Eevee'], ", ''),
  'maps/town.map': `wild: Poochyena 17
wildCount: 2

TTTTTTTTTTTT
T@.h.s.k..dT
T.ijl......T
T.....t""""T
TTTTTTTTTTTT

[h] hospital
[s] shop
stock: Potion

[i] item
item: Water Stone

[j] item
item: TM Surf

[l] item
item: Leftovers

[t] trainer Ned
team: Rattata 3

[k] scene Keeper
sprite: old-man
knot: keeper

[d] door hall
to: hall#out
needs: allowed
`,
  'maps/hall.map': `theme: gym

XXXXXXXXXX
Xd@;b;pXLX
X;;;;;;g;X
XXXXXXXXXX

[d] door out
to: town#hall

[b] boulder
[p] plate
sets: weighed

[g] sign
text: Shut.
when: not weighed

[L] gym Shade
badge: Dim Badge
team:
  Litwick
  Level: 20
  - Ember
`,
  'story/a.ink': `VAR allowed = false
=== keeper
Keeper: Which way does a boulder roll?
+ [Up]
+ [Down]
  ~ allowed = true
- Keeper: I see.`,
}

const ROUTE = `until allowed
  clear town
  meet keeper
  answer Down
until weighed
  go hall
  go 3,1
  walk east 2
until hasBadge("Dim Badge")
  meet Shade`

async function player() {
  const { campaign } = await new Folder(FILES).read()
  const code = { campaigns: [campaign] }
  const play = (text, { name = 'competent', until, from } = {}) => {
    const game = from ? loadGame(from, code) : createGame({ campaign, seed: 1 })
    const policy = alongRoute({ name, until, route: readRoute(text, 'route.txt') })
    return { game, ...playGame(game, { policy, seed: 1 }) }
  }
  return { play, code }
}

test('the competent bot catches, uses what it finds, and beats the leader', async () => {
  const { game, route, fault } = (await player()).play(ROUTE)
  expect(fault).toBeUndefined()
  expect(route).toMatchObject({
    finished: true,
    bouts: [{ name: 'Shade', isLeader: true, level: 20, wonFirstTry: true }],
  })
  expect(route.bouts[0].party.join()).toMatch(/^Vaporeon.*,(Poochyena|Mightyena)/)
  const held = Object.fromEntries(game.view().trainer.items.map(({ id, count }) => [id, count]))
  expect([held.leftovers, held.potion]).toEqual([0, 5])
  for (const answer of ['party', 'member-0']) game.send(answer)
  expect(game.prompt().facts.map(({ label }) => label)).toContain('Surf')
})

test('the other bot keeps to its starter, and gives up on a leader that it cannot beat', async () => {
  const { campaign } = await new Folder({
    ...FILES,
    'maps/hall.map': FILES['maps/hall.map'].replace('Level: 20', 'Level: 90'),
  }).read()
  const policy = alongRoute({ name: 'starter', route: readRoute(ROUTE, 'route.txt') })
  const { outcome, route } = playGame(createGame({ campaign, seed: 1 }), { policy, seed: 1 })
  expect([outcome, route.gaveUpAt]).toEqual(['lost', 9])
  expect(route.bouts).toMatchObject([
    { party: [expect.stringContaining('Eevee')], wonFirstTry: false, tries: 8, won: false },
  ])
})

test('it goes on from a save with a puzzle spoilt', async () => {
  const { play } = await player()
  const spoilt = play(`${ROUTE.split('  go 3,1')[0]}  go 5,1\n  walk west`)
  expect(spoilt.fault.reason).toContain('route.txt:5: all of this leg was done, and weighed')
  expect(play(ROUTE, { from: spoilt.game.save() }).route.finished).toBe(true)
  const early = play(ROUTE, { until: 'weighed' })
  expect(early.route).toMatchObject({ finished: false, stopped: true, bouts: [] })
  expect(early.game.view().area.id).toBe('hall')
})

test('it goes through a wild Pokémon sooner than push at a boulder that will not budge', async () => {
  const hall = 'XXXXXXXXXX\nX@;;;bb;iX\nXXXX;";;XX\nXXXXXXXXXX'
  const sites = '[b] boulder\n[i] item\nitem: Nugget'
  const files = {
    'game.ts': FILES['game.ts'],
    'maps/town.map': `wild: Rattata 2\nwildCount: 1\n\n${hall}\n\n${sites}`,
  }
  const { campaign } = await new Folder(files).read()
  const route = readRoute('until has("Nugget")\n go town\n go 8,1', 'route.txt')
  const policy = alongRoute({ name: 'competent', route })
  expect(playGame(createGame({ campaign, seed: 1 }), { policy, seed: 1 }).route.finished).toBe(true)
})

test('a leg is played as often as its tries allow', async () => {
  const ink = `VAR allowed = false\n=== keeper\nKeeper: Knock again.\n~ allowed = keeper >= 3`
  const { campaign } = await new Folder({ ...FILES, 'story/a.ink': ink }).read()
  const play = (tries) => {
    const route = readRoute(`until allowed\n go town\n meet keeper\n tries ${tries}`, 'route.txt')
    const policy = alongRoute({ name: 'competent', route })
    return playGame(createGame({ campaign, seed: 1 }), { policy, seed: 1 })
  }
  expect(play(2).fault.reason).toContain('allowed does not hold')
  expect(play(3).route.finished).toBe(true)
  expect(() => play('many')).toThrow('route.txt:4: give a number')
})

test('a route that does not fit names its line', async () => {
  const { play } = await player()
  const faults = [
    ['meet Shade', 'meet Shad', /:10: hall has no site "Shad".*"Shade"/],
    ['go hall', 'go hell', /:6: .* no area "hell"/],
    ['east 2', 'north', /:8: "walk north": step 1, north, is blocked. The bot is at 3,1 of hall/],
    ['meet keeper', 'go hall', /:3: "go hall": there is no way to it/],
  ]
  for (const [right, wrong, message] of faults)
    expect(play(ROUTE.replace(right, wrong)).fault.reason).toMatch(message)
  expect(() => readRoute('until a\n  gp town', 'r')).toThrow(/r:2: "gp" is unknown/)
  expect(() => readRoute('go town', 'r')).toThrow('r:1: a route begins with "until"')
})
