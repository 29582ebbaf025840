import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { withPlace } from '@tallgrass/folders/trace'
import { expect, test } from 'vitest'
import { Folder, manifest, TOWN } from './fixtures/folder.ts'

test('every fault is reported at once, with its file, its object and the nearest name', async () => {
  const folder = new Folder({
    'game.ts': manifest(
      "items: { potoin: 1 }, quests: { lamp: { title: 'Lamp', stages: { asked: 'Go.' } } }",
    ).replace('Eevee', 'Evee'),
    'maps/town.map': `theme: cost
wild: Pidgy 3-5
musik: city

TTTTTTTTT
T@abcdeTT
T......TT
TTTTTTTfT

[a] door
to: huose
[b] door
to: house#bakc
[c] trainer Ned
team:
  Pidgey
  - Takle
[d] scene
knot: helo
when: metKeper
[e] sing
[f] sign
txt: Hello
sprite: lighthose
[2,2] item
item: poke-bal`,
    'maps/house.map': '@.\n[1,0] anchor back',
    'maps/island.map': '@.',
    'story/main.ink':
      'VAR metKeeper = false\n=== hello\n{metKeeper: Hi.}\n~ give("Nuget", 1)\n~ quest("lamp", "askd")\n~ sound("gong")\n-> godbye\n=== goodbye\n~ give("Potion")',
  })
  const { faults } = await folder.check()
  const expected = [
    /^game.ts: "items": .*"potoin".*potion/,
    /^game.ts: "starters": .*"Evee".*Eevee/,
    /^maps\/town.map:1: .*theme "cost".*coast/,
    /^maps\/town.map:2: .*Pidgy.*Pidgey/,
    /^maps\/town.map:3: .*property "musik".*music/,
    /^maps\/town.map:10: the door at 2,1: there is no map "huose".*house/,
    /^maps\/town.map:12: the door at 3,1: .*"bakc" in the map "house".*back/,
    /^maps\/town.map:14: line 2 of its paste: .*Takle.*Tackle/,
    /^maps\/town.map:18: the scene at 5,1: there is no knot "helo".*hello/,
    /^maps\/town.map:18: the scene at 5,1 reads the flag "metKeper", which is never set.*metKeeper/,
    /^maps\/town.map:21: there is no class "sing".*sign/,
    /^maps\/town.map:22: the sign at 7,3 has the unknown property "txt".*text/,
    /^maps\/town.map:22: the sign at 7,3 lacks the property "text"/,
    /^maps\/town.map:22: the sign at 7,3: .*art\/lighthose.png is missing.*lighthouse/,
    /^maps\/town.map:22: the sign at 7,3 cannot be reached/,
    /^maps\/town.map:25: the item at 2,2 .*poke-bal.*poke-ball/,
    /^maps\/island.map: the map "island" cannot be reached/,
    /^story\/main.ink:3: the scene reads the flag "metKeeper", which is never set/,
    /^story\/main.ink:4: .*"Nuget".*nugget/,
    /^story\/main.ink:5: .*stage "askd".*asked/,
    /^story\/main.ink:6: .*sound "gong", and its file is missing/,
    /^story\/main.ink:7: .*"godbye".*goodbye/,
    /^story\/main.ink:9: give is called as give\(item, count\)/,
  ]
  for (const pattern of expected) expect(faults).toContainEqual(expect.stringMatching(pattern))
  expect(faults.filter((fault) => !expected.some((pattern) => pattern.test(fault)))).toEqual([])
})

test.each([
  ['water, with no way to surf', '@~a', '', 1],
  ['water, with a surfboard to find', '@~a', '[0,0] item\nitem: Surfboard', 0],
  ['a ledge that faces the other way', '@<.a', '', 1],
  ['ice that slides past the turning', '@---.\nTT.TT\nTTaTT', '', 1],
  ['ice with a rock to stop at', '@--o.\nTT.TT\nTTaTT', '', 0],
  ['a sign in a corridor', '@ba', '[b] sign\ntext: No.', 1],
  ['a guard in a corridor', '@ba', '[b] guard', 0],
])('an item behind %s', async (_, rows, more, count) => {
  const { faults } = await new Folder({ 'maps/town.map': `${rows}\n[a] item\n${more}` }).check()
  expect(faults).toEqual(
    new Array(count).fill(expect.stringMatching(/the item at .* cannot be reached/)),
  )
})

test('what only code or a scene sets, or leads to, is no fault', async () => {
  const folder = new Folder({
    'maps/town.map': `${TOWN}[a] lever\n[6,1] scene\nknot: boat\nwhen: pulled`,
    'maps/vault.map': '@',
    'maps/island.map': '@',
    'story/main.ink': '=== boat\n~ go("island")',
    'encounters/lever.ts': `import { defineEncounter, setFlag, travel } from 'tallgrass/campaign'
export default defineEncounter({ id: 'lever', system({ world, finish }) { setFlag(world, 'pulled'); travel(world, 'vault'); finish() } })`,
  })
  expect(await folder.check()).toEqual({ faults: [], notices: [] })
})

test('no map or script reaches a file outside the folder', async () => {
  const outside = new Folder({
    'secret.ink': '=== secret\nSecret.',
    'secret.tsj': '{"type":"tileset"}',
  })
  const away = `../../${outside.path.split('/').at(-1)}`
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 1,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    layers: [],
    tilesets: [
      { firstgid: 1, source: `${away}/secret.tsj` },
      { firstgid: 9, source: 'gone.tsj' },
    ],
  }
  const folder = new Folder({
    'maps/field.tmj': JSON.stringify(map),
    'story/main.ink': `INCLUDE ${away}/secret.ink`,
  })
  symlinkSync(join(outside.path, 'secret.ink'), join(folder.path, 'story/link.ink'))
  const { faults } = await folder.check()
  for (const pattern of [
    /^maps\/field.tmj: it uses .* outside/,
    /^maps\/field.tmj: .*"gone.tsj" is missing/,
    /^story\/main.ink:1: it includes/,
    /^story\/link.ink: it lies outside/,
  ]) {
    expect(faults).toContainEqual(expect.stringMatching(pattern))
  }
  expect(JSON.stringify((await folder.read()).contents)).not.toContain('Secret')
})

test.each([
  [manifest('titel: 1, items: []'), /game.ts: "items" must be an object.*\n.*"titel" is unknown/],
  ['export const game = 1', /game.ts: it has no campaign/],
  ['export default {', /game.ts:1:\d+: /],
])('the manifest %j is refused', async (source, message) => {
  await expect(new Folder({ 'game.ts': source }).read()).rejects.toThrow(message)
})

test('it counts trainers, quests and words', async () => {
  const folder = new Folder({
    'game.ts': manifest("quests: { a: { title: 'A', stages: { one: 'Go north.' } } }"),
    'maps/town.map': `${TOWN}[a] trainer Ned\nteam: Pidgey 3\nintro: Hi there!\n[6,1 1x3] scene\nknot: talk`,
    'story/main.ink': '=== talk\nOne two - three. // Not this.\n~ give("Rare Candy", 1)',
  })
  const maps = [{ id: 'town', width: 9, height: 5, encounters: { trainer: 1, scene: 3 } }]
  expect((await folder.read()).facts).toMatchObject({
    kind: 'campaign',
    maps,
    trainers: 1,
    quests: 1,
    words: 7,
  })
})

test('what is seldom meant gets a notice', async () => {
  const gym = (at) => `[${at}] gym Bo\nbadge: Tide Badge\nteam:\n  Onix\n  - Tackle\n`
  const town = `${TOWN}[a] shop\nstock: Potion, Old Rod\n${gym('1,1')}${gym('7,1')}[7,3] guard\nbadges: 3
[1,3] scene\nknot: end\n[2,3] trainer Al\nteam: Onix 5\nsight: 7`
  const folder = new Folder({ 'maps/town.map': town, 'story/main.ink': '=== end\ntheEnd()' })
  const { faults, notices } = await folder.check()
  expect(faults).toEqual([])
  for (const words of [
    'Onix no "Level:"',
    'Old Rod, which has no price',
    'as another gym',
    'asks for 3 badges',
    'a sight of 7, but nobody sees more than 6 cells',
    'put "~"',
  ])
    expect(notices).toContainEqual(expect.stringContaining(words))
})

test('a gift of no item, and each fault of a paste, is told by itself', async () => {
  const town = `${TOWN}[a] person Bo\nlines: Hi\ngift: Potoin x2
[1,1] trainer Al\nteam:\n  Onix\n  Ability: Sturdey\n  - Bindd`
  expect((await new Folder({ 'maps/town.map': town }).check()).faults).toEqual([
    expect.stringMatching(/line 2 of its paste: .*Sturdy\?$/),
    expect.stringMatching(/line 3 of its paste: .*Bind/),
    expect.stringMatching(/wrong "gift": "Potoin".*potion/),
  ])
})

test("a place or a knot in a property of the author's own is looked up", async () => {
  const folder = new Folder({
    'maps/town.map': `${TOWN}[a] trap\nsendsTo: twon\nafter: ouhc\n[1,1] terrain ice\nlimit: 3`,
    'story/main.ink': '=== ouch\nOuch.',
    'encounters/trap.ts': `import { defineEncounter, property } from 'tallgrass/campaign'
      export default defineEncounter({
        id: 'trap',
        properties: property.shape({ sendsTo: property.place, after: property.optional(property.knot) }),
        system: ({ finish }) => finish(),
      })`,
  })
  expect((await folder.check()).faults).toEqual(
    ['"limit"', 'Did you mean "town"?', 'Did you mean "ouch"?'].map((words) =>
      expect.stringContaining(words),
    ),
  )
})

test('a slight fault of the manifest hides no other', async () => {
  const keys =
    "titel: 1, musik: 'city', credits: 'Me', quests: { a: { title: 'A', stages: { b: 'C' }, hint: 1 } }"
  const folder = new Folder({
    'game.ts': manifest(keys).replace("'test'", "'My Game'"),
    'maps/town.map': `${TOWN}[a] door\nto: nowhere`,
  })
  expect((await folder.check()).faults).toEqual(
    [
      /^game.ts: "id" must be lower-case/,
      /^game.ts: "quests.a.hint" is unknown/,
      /^game.ts: "credits" must be a list/,
      /^game.ts: "titel" is unknown. Did you mean "title"/,
      /^game.ts: "musik" is unknown. Did you mean "music"/,
      /there is no map "nowhere"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test('the names in code are looked up', async () => {
  const folder = new Folder({
    'encounters/tea.ts': `import { defineItem } from 'tallgrass/campaign'
      export default defineItem({ id: 'tea', icon: 'potoin' })`,
    'encounters/bell.ts': `import { defineEncounter, direct, setTerrain } from 'tallgrass/campaign'
      export default defineEncounter({ id: 'bell', sprite: 'bel', system({ world, finish }) {
        direct.sound(world, 'dong')
        setTerrain(world, { x: 1, y: 1 }, 'iec')
        setTerrain(world, { x: 2, y: 1 }, 'ice')
        finish()
      } })`,
  })
  expect((await folder.check()).faults).toEqual(
    [
      /^encounters\/bell.ts: the type "bell": there is no sprite "bel"/,
      /^encounters\/tea.ts: the item "tea": there is no icon "potoin".*potion/,
      /code: there is no sound "dong"/,
      /code: there is no terrain "iec"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test.each([
  [
    'a pit below a ledge',
    'd@T\nTvT\nT.T',
    ['maps/town.map: a player who comes to 1,2 cannot leave.'],
  ],
  ['a ledge with a way round', 'd@.\nTv.\nT..', []],
  ['ice that slides both ways', 'd@--.', []],
  [
    'ice that slides only away',
    'TTdTT\nTT@TT\nTT-TT\n.---.',
    [expect.stringMatching(/cannot leave/)],
  ],
])('a way back from %s', async (_, rows, notices) => {
  const folder = new Folder({ 'maps/town.map': `${rows}\n[d] door\nto: town` })
  expect(await folder.check()).toEqual({ faults: [], notices })
})

test('a word of a wild table that is like no other gets the list of words', async () => {
  const folder = new Folder({ 'maps/town.map': 'wild: Pidgey 3 occasionally\n@""' })
  expect((await folder.check()).faults).toEqual([
    expect.stringMatching(/"occasionally" is no weight.* Use a weight such as x3, or .*night/),
  ])
})

test('two files that give one id are both named', async () => {
  const source = `import { defineEncounter } from 'tallgrass/campaign'
    export default defineEncounter({ id: 'twin', system: ({ finish }) => finish() })`
  const folder = new Folder({ 'encounters/a.ts': source, 'encounters/b.ts': source })
  const error = await folder.read().catch((thrown) => thrown)
  expect(withPlace(error.message, error)).toMatch(/a\.ts and .*b\.ts/)
})
