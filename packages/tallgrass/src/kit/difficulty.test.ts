import { expect, test } from 'vitest'
import { currentFight, strategyOf } from '../../../battle/src/index.ts'
import {
  findSite,
  giveBadge,
  growPokemon,
  hurt,
  levelOf,
  maxHpOf,
  nameOf,
  partyOf,
  teamOf,
} from '../campaign.ts'
import { createGame } from '../index.ts'
import { loadCampaign } from '../testing.ts'
import { Folder, manifest } from './fixtures/folder.ts'

const FILES = {
  'game.ts': manifest('difficulty: { levelCaps: [8, 12] }'),
  'maps/town.map': `wild: Magikarp 2
wildCount: 6

TTTTTTTTTTTT
T@.t.g.k.s.T
T..........T
T""""""""""T
T""""""""""T
TTTTTTTTTTTT

[t] trainer Ned
team: Machop 30

[g] gym Bo
badge: Big Badge
team: Chansey 40

[k] scene Kim
sprite: rival
knot: bout
team: Machop 60

[s] sign
text: Hard going.
when: difficulty() == "hard" and not nuzlocke()
`,
  'story/a.ink': '=== bout\n~ spar("me")\nWell.',
}

const start = (options) => new Folder(FILES).play(undefined, options)
const namesOf = ({ game }) => game.edit((world) => teamOf(world).map((one) => nameOf(world, one)))
const choiceOf = ({ game }, id) => game.prompt().choices.find((choice) => choice.id === id)

test('a new game asks once, unless its options say', async () => {
  const campaign = await loadCampaign(new Folder(FILES).path)
  const game = createGame({ campaign })
  for (const answer of ['nuzlocke', 'hard']) expect(game.send(answer).ok).toBe(true)
  expect(game.prompt().input).toBeDefined()
  expect(game.view().challenge).toEqual({ difficulty: 'hard', isNuzlocke: true, levelCap: 8 })
  const easy = createGame({ campaign, options: { difficulty: 'easy' } })
  expect([!!easy.prompt().input, easy.view().challenge.difficulty]).toEqual([true, 'easy'])
  expect(() => createGame({ campaign, options: { difficulty: 'evil' } })).toThrow('easy, normal')
})

test('on Hard, levels stop at the cap of each badge', async () => {
  const game = await start({ difficulty: 'hard' })
  const grown = () =>
    game.game.edit((world) => {
      growPokemon(world, teamOf(world)[0], 3000)
      return levelOf(world, teamOf(world)[0])
    })
  expect(grown()).toBe(8)
  game.game.edit((world) => giveBadge(world, 'One'))
  expect(grown()).toBe(12)
  game.game.edit((world) => giveBadge(world, 'Two'))
  expect(grown()).toBeGreaterThan(20)
})

test('experience dwindles near the cap on Normal, and does not stop', async () => {
  const earnedWith = async (levelCaps) => {
    const files = { ...FILES, 'game.ts': manifest(`difficulty: { levelCaps: [${levelCaps}] }`) }
    const game = await new Folder(files).play(undefined, {
      party: 'Alakazam 40',
      difficulty: 'normal',
    })
    game.game.edit((world) => hurt(world, teamOf(world)[1], 999))
    return Number(/earned (\d+)/.exec(game.meet('Ned').fight().lines.join('\n'))[1])
  }
  const whole = await earnedWith('')
  const shares = []
  for (const cap of [43, 42, 41, 40, 39, 5]) shares.push(await earnedWith(cap))
  expect(shares).toEqual([1, 0.75, 0.5, 0.2, 0.1, 0.1].map((pace) => Math.ceil(whole * pace)))
})

test('a scene can raise every trainer', async () => {
  const files = { ...FILES, 'story/a.ink': '=== bout\n~ raiseTrainers(4)\nGo on.' }
  const game = await new Folder(files).play(undefined, { difficulty: 'normal' })
  game.meet('Kim').reload()
  game.meet('Ned')
  expect(game.game.view().battle.sides[1].active.level).toBe(34)
})

test('opponents are better trained the harder it is, and Hard shuts the bag', async () => {
  const facts = []
  for (const difficulty of ['easy', 'normal', 'hard']) {
    const game = (await start({ difficulty })).meet('Bo').choose('Battle')
    const hp = game.game.edit((world) => maxHpOf(world, partyOf(world, findSite(world, 'Bo'))[0]))
    const fight = game.game.edit(currentFight)
    const isExpert = strategyOf(fight, fight.far).id === 'expert'
    // A worker would only hold each command up.
    expect(game.game.view().slow).toBeUndefined()
    facts.push([hp, isExpert, choiceOf(game, 'bag').disabled.includes('Hard')])
  }
  expect(facts).toEqual([
    [250, false, false],
    [262, false, false],
    [270, true, true],
  ])
})

test('a Nuzlocke allows the first meeting of a place, and no other', async () => {
  const game = await start({ nuzlocke: true, party: 'Jolteon 50' })
  expect(choiceOf(game.meet('wild-pokemon'), 'ball').disabled).toBeUndefined()
  game.fight().reload()
  expect(choiceOf(game.meet('wild-pokemon'), 'ball').disabled).toContain('one meeting')
})

test('in a Nuzlocke whoever faints is gone, except from a spar', async () => {
  const game = await start({ nuzlocke: true, party: 'Caterpie 2, Weedle 2' })
  expect(namesOf(game.meet('Kim').fight())).toEqual(['Caterpie', 'Weedle', 'Eevee'])
  const strong = await start({ nuzlocke: true, party: 'Caterpie 2, Alakazam 70' })
  expect(namesOf(strong.meet('Ned').fight())).toEqual(['Alakazam', 'Eevee'])
})

test.each([
  ['Weedle', ['Weedle'], true],
  ['End the Nuzlocke', ['Weedle', 'Eevee'], false],
])('after a wipe-out, choosing %s plays on', async (label, names, isNuzlocke) => {
  const game = (await start({ nuzlocke: true, party: 'Weedle 2' })).meet('Ned').fight()
  game.reload()
  game.choose(label)
  expect([namesOf(game), game.game.view().challenge.isNuzlocke]).toEqual([names, isNuzlocke])
  expect(game.meet('Ned').game.view().battle).toBeDefined()
})

test('check names a speaker who is nowhere to be seen', async () => {
  const story = '=== bout\nKim: Hello.\nKym: {player()}!\n???: Boo.'
  expect((await new Folder({ ...FILES, 'story/a.ink': story }).check()).notices).toEqual([
    expect.stringMatching(/a.ink:3: the speaker "Kym" .* "Kim"/),
  ])
})
