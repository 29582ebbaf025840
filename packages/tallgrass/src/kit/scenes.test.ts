import { expect, test } from 'vitest'
import { findSite, journeyTo, positionOf, teamOf } from '../campaign.ts'
import { createGame } from '../index.ts'
import { SceneTest } from '../testing.ts'
import { Folder, labelsOnMap, manifest, TOWN, walk, whereIs } from './fixtures/folder.ts'

const KEEPER = `${TOWN}[a] scene Keeper\nsprite: granny\nknot: talk\n`
const QUEST = `quests: { lamp: { title: 'The Lamp', stages: { asked: 'Find oil.', lit: 'It burns.' } } }`

function story(ink, town = KEEPER, more = QUEST) {
  return new Folder({ 'game.ts': manifest(more), 'maps/town.map': town, 'story/main.ink': ink })
}

test('a scene speaks, asks, gives, and keeps its variables as flags', async () => {
  const ink = `VAR asked = 0
=== talk
~ asked++
The lamp is dark.
Keeper: Will you help, {player()}?
* [Yes] Keeper: Good.
  ~ give("Oran Berry", 2)
  ~ quest("lamp", "asked")
* [No]
- Keeper: {Off you go.|You again.}`
  const scene = await story(ink).play('talk')
  expect(scene.game.prompt()).toMatchObject({
    text: 'Will you help, Robin?',
    speaker: 'Keeper',
    portrait: 'granny',
  })
  scene.reload()
  scene.choose('Yes')
  expect(scene.lines).toEqual([
    'The lamp is dark.',
    'Good.',
    'You receive Oran Berry x2!',
    'New quest: The Lamp',
    'Off you go.',
  ])
  expect(scene.game.view().journal.goal).toBe('Find oil.')
  scene.reload()
  expect(scene.meet('Keeper').labels).toEqual(['Yes', 'No'])
  expect([scene.choose('No').lines.at(-1), scene.flag('asked'), scene.count('oran-berry')]).toEqual(
    ['You again.', 2, 2],
  )
})

test('directions are events in the order written, and the stage is cleared afterwards', async () => {
  const ink = `VAR here = false
=== talk
~ music("mist")
~ here = true
~ camera("Ash")
~ walk("Ash", "player")
~ emote("me", "alert")
Ash: Boo.
~ shake(1)
~ fade("black")
~ wait(0.5)
~ here = false`
  const scene = await story(ink, `${KEEPER}[7,1] actor Ash\nwhen: here`).play('talk', {
    at: 'town',
  })
  const shown = scene.events
    .map(({ type }) => type)
    .filter((type) => !['flagSet', 'turned', 'revealed'].includes(type))
  expect(shown.filter((type, at) => type !== shown[at - 1])).toEqual([
    ...[
      'musicChanged',
      'appeared',
      'cameraMoved',
      'moved',
      'emoted',
      'said',
      'shook',
      'faded',
      'waited',
      'vanished',
    ],
    ...['cameraMoved', 'faded', 'musicChanged', 'sceneEnded'],
  ])
  expect([labelsOnMap(scene), scene.game.view().stagecraft]).toEqual([['Keeper'], undefined])
})

const GIFTS = `VAR visits = 0
=== talk
~ visits++
{ has("Potion"):
  ~ take("Potion", 3)
  ~ give("Nugget", 1)
- else:
  Keeper: No potions? Go away.
  -> END
}
Keeper: Tea or soup?
* [Tea]
  ~ givePokemon("Pidgey 4")
* [Soup]
  ~ give("Revive", 1)
- Keeper: More?
* [Yes] Keeper: Greedy.
* [No] Keeper: Good.
- ~ giveMoney(7)`

test.each([
  [
    'a line is added above',
    (ink) => ink.replace('~ visits++', 'A new first line.\n~ visits++'),
    [],
  ],
  [
    'the choices trade places',
    (ink) =>
      ink
        .replace(/(\* \[Tea\].*?)(\* \[Soup\].*?\n)(?=- Keeper)/s, '$2$1')
        .replace(/(\* \[Yes.*\n)(\* \[No.*\n)/, '$2$1'),
    [],
  ],
  [
    'a gift grows',
    (ink) => ink.replace('"Nugget", 1', '"Nugget", 5').replace('Pidgey 4', 'Pidgey 9'),
    [],
  ],
  ['the question is reworded', (ink) => ink.replace('More?', 'Seconds?'), []],
  ['an earlier choice is reworded', (ink) => ink.replace('[Tea]', '[Green tea]'), ['Green tea']],
  [
    'a question is put in',
    (ink) => ink.replace('- Keeper: More?', '- Keeper: Sure?\n* [Yes]\n* [No]\n- Keeper: More?'),
    ['Yes'],
  ],
])('a scene resumes after %s, and gives nothing twice', async (_, edit, again) => {
  const folder = story(GIFTS)
  const scene = await folder.edit((await folder.play('talk')).choose('Tea'), {
    'story/main.ink': edit(GIFTS),
  })
  for (const label of again) scene.choose(label).reload()
  expect(scene.question).toMatch(/More|Seconds/)
  expect(scene.choose('No').lines.slice(-2)).toEqual(['Good.', 'You receive $7!'])
  const { party, money } = scene.game.view().trainer
  expect([
    scene.count('nugget'),
    scene.count('revive'),
    party.length,
    money,
    scene.flag('visits'),
    scene.isOver,
  ]).toEqual([1, 0, 2, 1007, 1, true])
})

test('a scene whose knot is gone ends, and the game goes on', async () => {
  const folder = story(GIFTS)
  const files = {
    'story/main.ink': '=== other\nHello.',
    'maps/town.map': KEEPER.replace('talk', 'other'),
  }
  const scene = await folder.edit(await folder.play('talk'), files)
  expect([scene.isOver, scene.count('nugget')]).toEqual([true, 1])
})

const RIVAL = `trainers: { ash: { name: 'Ash', team: 'Mewtwo 70', defeat: 'Oh.', prize: 5 }, tim: { name: 'Tim', team: 'Magikarp 2' } }`
const DUEL = '=== talk\n~ give("Nugget", 1)\n~ battle("ash")\nAsh: You win.'

test('a lost battle ends the scene, which plays again without its gifts', async () => {
  const town = `${TOWN}[a] scene\nknot: talk`
  const scene = walk(await story(DUEL, town, RIVAL).play(), 'east', 'east').fight()
  expect([scene.lines.includes('You win.'), whereIs(scene)]).toEqual([false, 'town 2,2'])
  walk(scene, 'east', 'east')
  expect([scene.game.view().battle.sides[1].name, scene.count('nugget')]).toEqual(['Ash', 1])
})

test('a battle goes on through an edit, and is fought once', async () => {
  const ink =
    '=== talk\nBefore.\n{ spar("tim"): Won. | Lost. }\n{ spar("ash"): Won. | Lost. }\nAfter.'
  const folder = story(ink, KEEPER, RIVAL)
  const begun = await folder.play('talk', { party: 'Pikachu 20' })
  const scene = await folder.edit(begun, { 'story/main.ink': ink.replace('After', 'Later') })
  const told = scene.fight().lines.filter((line) => /^(Before|Won|Lost|Later)\.$/.test(line))
  expect([told, scene.isOver, scene.flag('beaten:tim')]).toEqual([
    ['Won.', 'Lost.', 'Later.'],
    true,
    true,
  ])
})

const CUB = `trainers: { cub: { name: 'Cub', team: [{ species: 'Abra', level: 30, moves: ['Splash'] }] } }`
const NINCADA = 'Nincada 19'

/** Unlike `fight`, it stops at the first question after the battle. */
function battleOn(scene) {
  for (let turn = 0; scene.game.view().battle; turn++) {
    const moves = scene.game.prompt().choices.filter(({ means }) => means?.type === 'move')
    scene.answer(moves[turn % moves.length].id)
  }
  while (scene.game.prompt().kind === 'learn') scene.answer('skip')
  return scene
}

test('the party grows up straight after a battle, through a save and an edit', async () => {
  const ink = '=== talk\n~ give("Nugget", 1)\n{ battle("cub"): Won. | Lost. }\nAfter.'
  const folder = story(ink, KEEPER, CUB)
  const asked = battleOn(await folder.play('talk', { party: NINCADA, items: { 'poke-ball': 1 } }))
  expect([asked.game.prompt().kind, asked.lines.includes('Won.')]).toEqual(['evolve', false])
  const edited = await folder.edit(asked, { 'story/main.ink': ink.replace('After', 'Later') })
  asked.reload()
  for (const [scene, last] of [
    [asked, 'After.'],
    [edited, 'Later.'],
  ]) {
    scene.choose('Ninjask').fight()
    const told = scene.lines.filter((line) => /evolved|shell|^(Won|Lost|After|Later)\./.test(line))
    expect(told).toEqual([
      'Nincada evolved into Ninjask!',
      'The empty shell stirs. Shedinja slips into a spare Poké Ball!',
      'Won.',
      last,
    ])
    expect([scene.isOver, scene.count('nugget')]).toEqual([true, 1])
  }
})

test("the party grows up before a trainer's `after` knot", async () => {
  const town = `${TOWN}[a] trainer Cub\nteam: Abra 30\nafter: talk`
  const scene = await story('=== talk\nAfter.', town).play(undefined, { party: NINCADA })
  battleOn(scene.meet('Cub'))
  expect([scene.game.prompt().kind, scene.lines.includes('After.')]).toEqual(['evolve', false])
  scene.reload()
  expect(scene.fight().lines.at(-1)).toBe('After.')
})

test('the last line asks, whatever stands between it and its choices', async () => {
  const ink = `=== talk
First?
* [A]
- Keeper: Second?
~ emote("me", "alert")
* [B]
- Third?
~ give("Nugget", 1)
* [C]
- Have at you!
~ spar("tim")
* [D]
- Done.`
  const folder = story(ink, KEEPER, RIVAL)
  const scene = await folder.play('talk', { party: 'Pikachu 20' })
  expect(scene.choose('A').game.prompt()).toMatchObject({ text: 'Second?', speaker: 'Keeper' })
  expect(scene.choose('B').question).toBe('Third?')
  expect(scene.choose('C').fight().question).toBe('What will you do?')
  const edited = await folder.edit(scene, { 'story/main.ink': ink.replace('Done', 'Over') })
  expect([edited.choose('D').lines.at(-1), edited.count('nugget')]).toEqual(['Over.', 1])
})

test('a scene plays on entering a map, once, and may lead on to another', async () => {
  const folder = story(
    '=== hall\nHall.\n~ go("cellar")\nFallen.\n=== cellar\nCellar.',
    `${TOWN}[a] door\nto: hall`,
  )
  const room = (knot) => `@a\n[] scene\non: enter\nknot: ${knot}\n[a] door\nto: town`
  folder.write({ 'maps/hall.map': room('hall'), 'maps/cellar.map': room('cellar') })
  const scene = walk(await folder.play(), 'east', 'east', 'east', 'east', 'east')
  expect([scene.lines, whereIs(scene)]).toEqual([['Hall.', 'Fallen.', 'Cellar.'], 'hall 0,0'])
})

test('a story may begin before the player has a Pokémon', async () => {
  const folder = story(
    '=== wake\nMorning.\n=== talk\n~ temp kind = chooseStarter()\nKeeper: {kind}, then.',
    KEEPER,
    "opening: 'wake'",
  )
  const { campaign } = await folder.read()
  const scene = walk(new SceneTest(createGame({ campaign }), [], campaign), 'suggested')
  scene.reload()
  expect([scene.lines, scene.game.view().trainer.party]).toEqual([['Morning.'], []])
  expect(walk(scene, 'east', 'east').choose('Eevee').lines.at(-1)).toBe('Eevee, then.')
})

test('lists are flags too, and a function of the campaign is called like any other', async () => {
  const folder = story('LIST mood = (calm), cross\n=== talk\n{mood} {double(4)}\n~ mood = cross')
  folder.write({
    'encounters/double.ts': `import { defineSceneFunction } from 'tallgrass/campaign'
export default defineSceneFunction({ name: 'double', kind: 'question', parameters: { n: 'number' }, run: (_, n) => n * 2 })`,
  })
  const scene = await folder.play('talk')
  scene.reload()
  expect([scene.meet('Keeper').lines, scene.flag('mood')]).toEqual([['calm 8', 'cross 8'], 'cross'])
})

test.each([
  ['in silence', 'VAR n = 0\n=== talk\n~ n++\n-> talk'],
  ['aloud', 'VAR n = 0\n=== talk\nAgain.\n-> talk'],
  ['through its directions', 'VAR n = 0\n=== talk\n~ wait(1)\n-> talk'],
])('a scene that loops %s is stopped and named, and changes nothing', async (_, ink) => {
  const scene = walk(await story(ink).play(), 'east')
  const before = scene.game.save()
  expect(scene.game.send('east').reason).toMatch(
    /story\/main.ink:2: the scene "talk" cannot go on. It loops for ever/,
  )
  expect(scene.game.save()).toBe(before)
})

test('a scene sets the time, and goes to an anchor', async () => {
  const ink = `=== talk
~ setTime("night")
It is {time()}, at {stage("lamp")}.
~ setTime("day")
~ go("town#nook")`
  const folder = story(ink, `${KEEPER}[7,3] anchor nook`)
  const scene = await folder.play('talk', { stages: { lamp: 'asked' } })
  expect([scene.lines, whereIs(scene), scene.game.view().clock]).toEqual([
    ['It is night, at asked.'],
    'town 7,3',
    { day: 2, time: 'day' },
  ])
  await expect(folder.play('talk', { stage: {} })).rejects.toThrow('Did you mean "stages"?')
})

test('a misspelt stage is found in a comparison too', async () => {
  const ink = '=== talk\n{ "askd" == stage("lamp") or stage("lamp") == "": Hm. }'
  const { faults } = await story(ink, `${KEEPER}when: stage("lamp") != "lt"`).check()
  expect(faults).toEqual([
    expect.stringMatching(/main.ink:2: .*"askd"/),
    expect.stringContaining('"lt"'),
  ])
})

test.each([0, 1])('with %i Tera Orbs, so many foes terastallize', async (orbs) => {
  const town = `${KEEPER}team: Eevee 20`
  const items = orbs ? { 'tera-orb': orbs } : {}
  const scene = await story('=== talk\n~ spar("me")', town).play('talk', { items })
  expect(scene.fight().lines.filter((line) => line.includes('terastallizes'))).toHaveLength(orbs)
})

test('a side quest is the goal only on the map where it moved on', async () => {
  const cat =
    "cat: { title: 'Cat', side: true, stages: { lost: 'Find the cat.', found: 'Found.' } }, lamp:"
  const ink = '=== talk\n~ quest("lamp", "asked")\n~ quest("cat", "lost")'
  const scene = await new Folder({
    'game.ts': manifest(QUEST.replace('lamp:', cat)),
    'maps/town.map': KEEPER,
    'maps/lane.map': 'TTTT\nT@.T\nTTTT\n',
    'story/main.ink': ink,
  }).play('talk')
  const goal = () => scene.game.view().journal.goal
  expect(goal()).toBe('Find the cat.')
  scene.arrange((world) => journeyTo(world, 'lane'))
  expect(goal()).toBe('Find oil.')
})

test('somebody who walks to the player does not stop on the follower', async () => {
  const town =
    'TTTTTTTTT\nT.......T\nTa..@.s.T\nT.......T\nTTTTTTTTT\n\n[a] actor Kim\nsprite: rival\n\n[s] scene\nknot: talk\n'
  const scene = await story('=== talk\n~ walk("Kim", "player")\nWell?\n* [Well.]', town).play()
  for (const way of ['east', 'east']) scene.answer(way)
  const cells = scene.game.edit((world) =>
    [findSite(world, 'Kim'), teamOf(world)[0]].map((one) => positionOf(world, one)),
  )
  expect(cells).toEqual([
    { x: 6, y: 1 },
    { x: 5, y: 2 },
  ])
})

test("an arrival's scene that ends on its own map does not play again once it is over", async () => {
  const town = `${TOWN}[a] scene\non: enter\nknot: talk\nwhen: not over\n`
  const ink = `VAR over = true
=== home
~ over = false
~ go("town")
=== talk
Tea?
+ [Yes]
- ~ over = true
~ go("town")`
  const scene = await story(ink, town).play('home')
  expect(scene.choose('Yes').isOver).toBe(true)
})

test('a scene goes on after a win in which the last Pokémon fell too', async () => {
  const town = `${KEEPER}team:\n  Electrode\n  Level: 90\n  - Explosion`
  const scene = await story('=== talk\n~ battle("me")\nWell fought.', town).play('talk')
  expect(scene.fight().lines.join('\n')).toMatch(/Eevee faints.*Well fought\..*hurry back/s)
})
