import { Ailment } from '@tallgrass/battle/dex'
import { store } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { setHp } from '../fixtures/test-bench.ts'

const KARP = { species: 'Magikarp', level: 5, moves: ['Splash'] }
const partyOf = (bench) => bench.game.view().trainer.party

test('a win brings experience, EVs, a level and its move', () => {
  const bench = new StandardBench({
    party: [{ species: 'Charmander', level: 3, moves: ['Close Combat'] }],
  })
  bench.meetWild({ species: 'Chansey', level: 3, moves: ['Splash'] })
  while (bench.game.prompt().kind === 'battle') bench.send('move-0').reload()
  expect(bench.lines).toContain('Charmander learned Ember!')
  expect(bench.summary()).toMatchObject({
    EVs: '2 HP',
    Ember: 'special, power 40, burns the foe 10% of the time, PP 25/25',
  })
})

test('a caught Pokémon is the one that was met, and keeps what it holds', () => {
  const bench = new StandardBench({ items: { 'master-ball': 1 } })
  bench.meetWild({
    species: 'Vulpix-Alola',
    level: 9,
    item: 'Leftovers',
    nature: 'Timid',
    gender: 'M',
    shiny: true,
  })
  bench.send('ball', 'master-ball')
  expect(partyOf(bench)[1]).toMatchObject({
    form: 'Vulpix-Alola',
    shiny: true,
    gender: 'M',
    elements: ['Ice'],
  })
  expect(bench.summary(1)).toMatchObject({
    Item: 'Leftovers',
    Nature: 'Timid (+Speed, -Attack)',
    'Powder Snow': expect.any(String),
  })
})

test('a wild Pokémon appears as one', () => {
  const bench = new StandardBench({
    field: { objects: [{ type: 'ambush', x: 3, y: 4, properties: { wild: 'Pidgey 3' } }] },
  })
  expect(bench.answer('east')).toContainEqual(
    expect.objectContaining({ type: 'sentOut', side: 1, wild: true }),
  )
  expect(bench.lines).toContain('A wild Pidgey appears!')
})

test('Terastallization needs the orb', () => {
  expect(new StandardBench().meetWild(KARP).choices).not.toContain('tera')
  const bench = new StandardBench({ items: { 'tera-orb': 1 } })
    .meetWild(KARP)
    .send('tera', 'no-tera', 'tera')
  expect(bench.answer(bench.choices[0]).map(({ type }) => type)).toContain('terastallized')
})

test('U-turn asks for a replacement in the middle of the turn, and an egg is none', () => {
  const party = [{ species: 'Wingull', moves: ['U-turn'] }, { species: 'Togepi', egg: true }, KARP]
  const bench = new StandardBench({ party }).meetTrainer('Steelix 30').send('move-0')
  while (bench.choices.includes('move-0')) bench.send('move-0')
  bench.reload()
  expect(bench.choices).toEqual(['switch-2'])
  expect(bench.whyNot('switch-1')).toBe('An egg cannot fight.')
})

test('Revival Blessing cannot wake an egg', () => {
  const party = [
    { species: 'Pawmot', moves: ['Revival Blessing'] },
    { species: 'Togepi', egg: true },
  ]
  const bench = new StandardBench({ party }).meetWild(KARP).send('move-0', 'run')
  expect(partyOf(bench)[1]).toMatchObject({ egg: true, hp: 0, max: 0 })
})

test('one that is trapped cannot run, unless it has Run Away', () => {
  const trapper = { ...KARP, ability: 'Shadow Tag' }
  expect(new StandardBench().meetWild(trapper).whyNot('run')).toBe('Pikachu cannot leave.')
  const runner = new StandardBench({
    party: [{ species: 'Slowpoke', level: 2, ability: 'Run Away' }],
  })
  expect(runner.meetWild(trapper).send('run').lines).toContain('You got away.')
})

test('no ball reaches a foe underground, and one that is bound to its move has no bag', () => {
  const bench = new StandardBench({
    party: [{ species: 'Snorlax', level: 9, moves: ['Splash', 'Solar Beam'] }],
    items: { 'poke-ball': 1 },
  })
  bench
    .meetWild({ species: 'Diglett', level: 9, ability: 'Sand Veil', moves: ['Dig'] })
    .send('move-0')
  expect(bench.whyNot('ball')).toBe('No ball can reach Diglett now.')
  bench.send('move-1')
  expect(bench.choices).toEqual(['move-6'])
})

test('a Revive lets a Pokémon fight again in the same battle', () => {
  const bench = new StandardBench({ party: [KARP, KARP], items: { revive: 1 } })
  bench.look((world, [, second]) => setHp(world, second, 0))
  bench.meetWild(KARP).send('bag', 'revive', 'give-1').reload()
  bench.send('switch', 'switch-1')
  expect(bench.game.view().battle.sides[0]).toMatchObject({
    able: 2,
    active: { key: partyOf(bench)[1].key },
  })
})

test('a berry that is eaten is gone; other items come back, and none is stolen', () => {
  const party = [
    { species: 'Greedent', level: 30, item: 'Oran Berry', moves: ['Stuff Cheeks', 'Thief'] },
    { species: 'Pidgey', level: 30, item: 'Iron Ball', moves: ['Fling'] },
  ]
  const bench = new StandardBench({ party })
  bench
    .meetTrainer([{ ...KARP, item: 'Leftovers' }, KARP])
    .send('move-0', 'move-1', 'switch', 'switch-1')
  while (bench.game.prompt().kind === 'battle') bench.send(bench.choices[0])
  expect([bench.summary(0).Item, bench.summary(1).Item]).toEqual(['None', 'Iron Ball'])
  expect(bench.count('leftovers')).toBe(0)
})

test('Zacian has Iron Head and its own form again, and bad poison starts over', () => {
  const bench = new StandardBench({
    party: [{ species: 'Zacian', level: 50, item: 'Rusted Sword', moves: ['Iron Head'] }],
  })
  bench.meetWild(KARP)
  expect(bench.game.prompt().choices[0]).toMatchObject({
    label: 'Behemoth Blade',
    hint: expect.stringContaining('PP 5/5'),
  })
  bench.look((world, [zacian]) => {
    store(world, Ailment).kind[zacian] = 3
    store(world, Ailment).turns[zacian] = 4
  })
  bench.send('move-0')
  expect(bench.summary()['Iron Head']).toContain('PP 14/15')
  expect(partyOf(bench)[0].form).toBeUndefined()
  expect(bench.look((world, [zacian]) => store(world, Ailment).turns[zacian])).toBe(0)
})

test('what Sketch learned stays', () => {
  const bench = new StandardBench({
    party: [{ species: 'Smeargle', level: 2, ability: 'Run Away', moves: ['Sketch'] }],
  })
  bench.meetWild({ ...KARP, level: 30 }).send('move-0', 'run')
  expect(bench.summary()).toHaveProperty('Splash')
})

test("a trainer's Pokémon is the same in every game, and a wild one is not", () => {
  const hpIn = (meet) =>
    new Set(
      [1, 2, 3, 4].map(
        (seed) => meet(new StandardBench({ seed })).game.view().battle.sides[1].active.max,
      ),
    )
  expect(hpIn((bench) => bench.meetTrainer('Onix 80')).size).toBe(1)
  expect(hpIn((bench) => bench.meetWild({ species: 'Onix', level: 80 })).size).toBeGreaterThan(1)
})
