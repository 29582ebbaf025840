import { playGame, random } from '@tallgrass/bots'
import { expect, test } from 'vitest'
import { createGame } from '../index.ts'
import { Folder, labelsOnMap, manifest, TOWN, walk, whereIs } from './fixtures/folder.ts'

const HOUSE = `theme: home

XXXXX
X;;;X
X;;;X
XXaXX

[a] door out
to: town#porch
`

test('a manifest and one map are a whole game under the Standard rules', async () => {
  const folder = new Folder({
    'maps/town.map': 'wild: Pidgey 3-4\n\n@""""""""\n"""""""""\n"""""""""',
  })
  const { campaign, report } = await folder.read()
  const game = createGame({ campaign, seed: 3 })
  const { outcome, met, fault } = playGame(game, {
    policy: random,
    seed: 3,
    steps: 400,
    code: { campaigns: [campaign] },
  })
  expect([outcome, fault, report.errors.size]).toEqual(['unfinished', undefined, 0])
  expect(met).toContain('wild-pokemon')
  expect(JSON.parse(game.saveData().recording.split('\n')[0]).view.battle.rules).toBe('Standard')
})

test('a door leads into a building and back to its front', async () => {
  const town =
    'TTTTTTT\nT.....T\nT..a..T\nT..@..T\nTTTTTTT\n[a] door porch\nto: house\nbuilding: house'
  const test = await new Folder({ 'maps/town.map': town, 'maps/rooms/house.map': HOUSE }).play()
  expect(test.game.view().area.terrain.slice(1, 3)).toEqual(['T.XXX.T', 'T.X.X.T'])
  expect(whereIs(walk(test, 'north'))).toBe('house 2,2')
  expect(whereIs(walk(test, 'south'))).toBe('town 3,3')
})

test('a letter that is defined twice is a fault that names both lines', async () => {
  const town = `${TOWN}[a] sign\ntext: One.\n\n[a] item\nitem: Nugget`
  expect((await new Folder({ 'maps/town.map': town }).check()).faults).toEqual([
    'maps/town.map:9: "a" is defined twice, on lines 6 and 9. Use another letter or, for two things on one cell, [4,2].',
  ])
})

test.each([
  ['porch', false, 'town 3,2'],
  ['porch', true, 'town 3,1'],
  ['start', false, 'town 3,2'],
  ['start', true, 'town 3,1'],
])(
  'one who arrives at the %s makes way only for a site that is there: %s',
  async (anchor, here, cell) => {
    const town = `TTTTTTT\nTTTaTTT\nT..b..T\nTTTTTTT\n[a] door porch\nto: house\n[b] actor Ash\nwhen: here`
    const folder = new Folder({
      'maps/town.map': town,
      'maps/house.map': HOUSE.replace('#porch', anchor === 'start' ? '' : '#porch'),
      'story/main.ink': 'VAR here = false',
    })
    const test = await folder.play(undefined, { at: 'house', flags: { here } })
    expect([whereIs(walk(test, 'south')), labelsOnMap(test).includes('Ash')]).toEqual([cell, here])
  },
)

test('a sign in a wall leaves the wall whole, unless it has ground or may go', async () => {
  const signs =
    '[a] sign\ntext: Hung.\n[b] sign\ntext: Stood.\nground: floor\n[c] sign\ntext: Shut.\nwhen: true\n[7,0] sign\ntext: Nailed.'
  const test = await new Folder({
    'maps/town.map': `XaXbXcXXX\nX@;;;;;;X\nXXXXXXXXX\n${signs}`,
  }).play()
  expect(test.game.view().area.terrain[0]).toBe('XXX;X;XXX')
  expect([walk(test, 'north').lines, whereIs(test)]).toEqual([['Hung.'], 'town 1,1'])
})

test('a wide door keeps the lane', async () => {
  const road = (rows, to) => `${rows}\n[a] door end\nto: ${to}#end`
  const files = {
    'maps/town.map': road('TaaT\nT.@T', 'road'),
    'maps/road.map': road('T..T\nTaaT', 'town'),
  }
  expect(whereIs(walk(await new Folder(files).play(), 'north'))).toBe('road 2,0')
})

test('a locked door says why, until what it needs holds', async () => {
  const town = `${TOWN}[a] door porch\nto: house\nneeds: has("Nugget")\nrefusal: Members only.`
  const folder = new Folder({ 'maps/town.map': town, 'maps/house.map': HOUSE })
  const poor = walk(await folder.play(), 'east', 'east')
  expect([poor.lines, whereIs(poor)]).toEqual([['Members only.'], 'town 3,2'])
  expect(
    whereIs(walk(await folder.play(undefined, { items: { nugget: 1 } }), 'east', 'east')),
  ).toBe('house 2,2')
})

test('a clerk is spoken to across a counter', async () => {
  const town = 'theme: shop\n\n;@|a;\n[a] shop\nsprite: clerk\nstock: Poké Ball, oran berry'
  const test = walk(await new Folder({ 'maps/town.map': town }).play(), 'east')
  expect(test.choices.slice(0, 2)).toEqual(['poke-ball', 'oran-berry'])
})

test('a trainer fields a paste exactly, and a story can ask whether they are beaten', async () => {
  const town = `${TOWN}
[a] trainer Ned
facing: west
sight: 1
team:
  Spot (Magikarp) @ Leftovers
  Ability: Rattled
  Level: 3
  - Splash

  Growlithe
  Level: 2
  - Leer

[6,1] sign
text: Ned lost.
when: beaten("Ned")`
  const test = walk(
    await new Folder({ 'maps/town.map': town }).play(undefined, { party: 'Pikachu 40' }),
    'east',
  )
  expect(test.game.view().battle.sides[1]).toMatchObject({
    name: 'Ned',
    size: 2,
    active: { name: 'Spot', level: 3 },
  })
  expect(labelsOnMap(test)).toEqual(['Ned'])
  expect(labelsOnMap(test.fight())).toEqual(['Sign', 'Ned'])
  // Its paste names no ability, so it has its species' first.
  expect(test.lines.join()).toContain("Growlithe's Intimidate")
})

test('gyms give their badges in any order, and a guard counts them', async () => {
  const gym = (at, name) => `[${at}] gym ${name}\nteam: Magikarp 2\nbadge: ${name} Badge\n`
  const town = `${TOWN}${gym('a', 'Tide')}${gym('4,1', 'Moss')}[6,2] guard Bram\nbadges: 1`
  const test = await new Folder({ 'maps/town.map': town }).play(undefined, { party: 'Pikachu 40' })
  expect(test.meet('Bram').lines.at(-1)).toBe('You cannot go this way yet.')
  test.meet('Moss').choose('Battle').fight()
  expect(test.game.view().journal.badges.map(({ earned }) => earned)).toEqual([false, true])
  expect(labelsOnMap(test.meet('Bram'))).toEqual(['Moss', 'Tide'])
  expect(test.meet('Moss').lines.at(-1)).toBe('The Moss Badge suits you. Wear it well.')
})

test('a leader who wins has words of their own', async () => {
  const town = `${TOWN}[a] gym Tide\nteam: Onix 60\nbadge: Tide Badge\nvictory: Try water.`
  const test = await new Folder({ 'maps/town.map': town }).play(undefined, { party: 'Pidgey 2' })
  expect(test.meet('Tide').choose('Battle').fight().lines.join()).toContain('Try water.')
})

test('a drawn map reads the same however it was saved', async () => {
  const clean = `name: Port\n\n${TOWN}\n[a] sign\ntext: Mind: the gap`
  const texts = [
    clean,
    `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\ufeff${clean}`, 'utf16le'),
    clean
      .replace('name: ', 'NAME:\t')
      .replace('] sign', ']\tSIGN')
      .replace('text: ', 'text:\u00a0'),
    `// The port.\nName:Port\n${TOWN.replaceAll('\n', '  \n')}\n\n[ a ]  Sign\nText:  Mind: the gap \n\n`,
  ]
  const areas = await Promise.all(
    texts.map(
      async (text) => (await new Folder({ 'maps/town.map': text }).read()).contents.maps.town,
    ),
  )
  expect(areas[0]).toMatchObject({
    name: 'Port',
    objects: [{ properties: { text: 'Mind: the gap' } }],
  })
  for (const area of areas) expect(area).toEqual(areas[0])
})

function tiled(objects, data, tiles) {
  const properties = (table) =>
    Object.entries(table).map(([name, value]) => ({
      name,
      value,
      type: typeof value === 'boolean' ? 'bool' : 'string',
    }))
  return JSON.stringify({
    ...{
      type: 'map',
      orientation: 'orthogonal',
      width: data.length / 2,
      height: 2,
      tilewidth: 16,
      tileheight: 16,
    },
    tilesets: [
      {
        firstgid: 1,
        tilewidth: 16,
        tileheight: 16,
        tilecount: 9,
        columns: 3,
        tiles: tiles.map((one, id) => ({ id, properties: properties(one) })),
      },
    ],
    layers: [
      { type: 'tilelayer', width: data.length / 2, height: 2, data },
      {
        type: 'objectgroup',
        objects: objects.map(({ given = {}, ...rest }, id) => ({
          id: id + 1,
          width: 16,
          height: 16,
          y: 0,
          ...rest,
          properties: properties(given),
        })),
      },
    ],
  })
}

test('a Tiled map has terrain, anchors, and scenes that cover an area', async () => {
  const objects = [
    { type: 'start', x: 0 },
    { name: 'back', x: 0, y: 16 },
    { type: 'scene', x: 16, width: 32, height: 32, given: { knot: 'hum', once: false, on: '' } },
  ]
  const tiles = [
    {},
    { terrain: 'grass' },
    { terrain: 'water', collides: true },
    { terrain: 'Mud' },
    { collides: true },
  ]
  const folder = new Folder({
    'game.ts': manifest().replace("'town'", "'fen#back'"),
    'maps/town.map': undefined,
    'maps/fen.tmj': tiled(objects, [1, 1, 1, 2, 3, 1, 1, 1, 4, 5], tiles),
    'encounters/mud.ts': `import { defineTerrain } from 'tallgrass/campaign'\nexport const mud = defineTerrain({ id: 'mud', looksLike: ',' })`,
    'story/main.ink': '=== hum\nHum.',
  })
  const test = walk(await folder.play(), 'east', 'east', 'north', 'west', 'west', 'east')
  expect(test.game.view().area.terrain).toEqual(['..."~', '...,X'])
  expect(test.lines).toEqual(['Hum.', 'Hum.'])
})

test("a site's sprite may name a Pokémon", async () => {
  const folder = new Folder({ 'maps/town.map': `${TOWN}[a] actor Tim\nsprite: Timburr` })
  const { things } = (await folder.play()).game.view().area
  expect(things.find(({ label }) => label === 'Tim').sprite).toEqual({ species: 532 })
  expect(await folder.check()).toEqual({ faults: [], notices: [] })
})
