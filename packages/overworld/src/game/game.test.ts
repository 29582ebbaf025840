import { diceOf, endGame, PHASES, roll } from '@tallgrass/engine'
import { answer, linesOf } from '@tallgrass/engine/testing'
import {
  giveItem,
  giveMoney,
  heal,
  hurt,
  MOST_HELD,
  takeItem,
  takeMoney,
  trainerOf,
} from '@tallgrass/pokemon'
import { describe, expect, test } from 'vitest'
import { createGame, defineEncounter, nextArea } from '../index.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'

const gamble = defineEncounter({
  id: 'gamble',
  system({ world, trainer, answer: given, ask, finish }) {
    if (!given) return ask('Play?', { play: 'Play', cheat: 'Cheat' })
    giveMoney(world, trainer, roll(world, 1, 1000))
    if (given === 'play') return finish()
    hurt(world, trainer, 3)
    nextArea(world)
    throw new Error('Caught cheating.')
  },
})
const casino = () => bareGame(gamble, field([{ type: 'gamble', x: 1, y: 0 }]))

describe('when a system throws', () => {
  test.each([0, 33, 70])('after %i rounds, the game goes on as if it had not', (rounds) => {
    const [game, twin] = [casino(), casino()]
    const commands = [...Array(rounds).fill(['east', 'play', 'west']).flat(), 'east']
    for (const command of commands) for (const each of [game, twin]) answer(each, command)
    expect(game.send('cheat')).toMatchObject({
      ok: false,
      reason: 'Plug-in "gamble": Caught cheating.',
    })
    expect(game.view()).toEqual(twin.view())
    expect(answer(game, 'play')).toEqual(answer(twin, 'play'))
    expect(game.save()).toBe(twin.save())
  })

  test('earlier scripted rolls stand', () => {
    const game = casino()
    answer(game, 'east')
    answer(game, 'play', [7])
    for (const command of ['west', 'east', 'cheat']) game.send(command)
    expect(game.view().trainer.money).toBe(7)
  })
})

describe('typed text', () => {
  const clerk = defineEncounter({
    id: 'clerk',
    system({ answer: given, text, ask, say, finish }) {
      if (!given) return ask('Name?', { skip: 'Skip' }, { input: { label: 'Name', maxLength: 24 } })
      say(`${given}:${text}`)
      finish()
    },
  })
  const atDesk = () => {
    const game = bareGame(clerk, field([{ type: 'clerk', x: 1, y: 0 }]))
    answer(game, 'east')
    return game
  }

  test.each([
    ['', /cannot be empty/],
    [' \t ', /cannot be empty/],
    ['\u200b\u200b', /cannot be empty/],
    ['a'.repeat(25), /limit is 24/],
    [`a${'\u0301'.repeat(5000)}`, /limit is 24/],
    ['a\u001b[31mb', /control/],
    ['two\nlines', /control/],
    ['a\u202eb', /control/],
  ])('refuses bad name %#', (text, reason) => {
    const game = atDesk()
    const before = game.save()
    expect(game.send({ text }).reason).toMatch(reason)
    expect(game.save()).toBe(before)
  })

  test.each(['<b>Ash</b>', 'skip', 'サトシ', '👩‍👩‍👧'.repeat(24), 'a'.repeat(24)])(
    'takes %s as it is',
    (text) => {
      expect(linesOf(answer(reloaded(atDesk(), clerk), { text: ` ${text} ` }))).toEqual([
        `text:${text}`,
      ])
    },
  )
})

test.each(['up', '', 'NORTH', 3, null, undefined, { text: 'south' }, {}])(
  '%j is no command on the map',
  (command) => {
    expect(bareGame().send(command).reason).toBe(
      'That is not one of the choices: north, south, east, west.',
    )
  },
)

test.each([-1, 0.5, 2 ** 32, Number.NaN, '1'])('%j is no seed', (seed) => {
  expect(() => createGame({ campaign: bareCampaign, seed })).toThrow(/seed must be a whole number/)
})

test('an area with an unknown type is refused by name', () => {
  expect(() => bareGame([], field([{ type: 'ghost', x: 1, y: 0 }]))).toThrow(/"ghost"/)
})

test('each command runs the phases once, in order', () => {
  const ran = []
  const systems = Object.fromEntries(
    PHASES.toReversed().map((phase) => [phase, [() => ran.push(phase)]]),
  )
  const game = bareGame({ id: 'spy', systems })
  ran.length = 0
  answer(game, 'east')
  expect(ran).toEqual([
    'input',
    'movement',
    'reveal',
    'contact',
    'encounter',
    'battle',
    'cleanup',
    'settle',
  ])
})

test('a game that is over takes no command, even after a save', () => {
  const quit = { id: 'quit', actions: [{ id: 'quit', label: 'Quit', run: endGame }] }
  const game = bareGame(quit)
  expect(answer(game, 'quit')).toEqual([{ type: 'gameOver' }])
  expect(reloaded(game, quit).send('east').reason).toBe('The game is over.')
})

test('HP, money and items stay in range', () => {
  const game = bareGame()
  game.edit((world) => {
    const trainer = trainerOf(world)
    expect([hurt(world, trainer, -4), hurt(world, trainer, 99), heal(world, trainer, 99)]).toEqual([
      0, 10, 10,
    ])
    expect([takeMoney(world, trainer, 1), takeItem(world, trainer, 'berry')]).toEqual([
      false,
      false,
    ])
    giveMoney(world, trainer, 2 ** 40)
    giveItem(world, trainer, 'berry', 2 ** 40)
  })
  expect(game.view().trainer).toMatchObject({ money: MOST_HELD, items: [{ count: MOST_HELD }] })
})

test('drawing from one stream never shifts another', () => {
  const draw = (world) => Array.from({ length: 5 }, () => roll(world, 1, 1000))
  const disturbed = bareGame()
  disturbed.edit((world) => diceOf(world, 'flavour').between(1, 6))
  expect(disturbed.edit(draw)).toEqual(bareGame().edit(draw))
})

test('a scripted roll that is missing, out of range or left over fails the test', () => {
  const play = (rolls) => () => {
    const game = casino()
    answer(game, 'east')
    answer(game, 'play', rolls)
  }
  expect(play([])).toThrow(/1 to 1000 was not scripted/)
  expect(play([0])).toThrow(/outside 1 to 1000/)
  expect(play([1, 2])).toThrow(/left over: 2/)
})
