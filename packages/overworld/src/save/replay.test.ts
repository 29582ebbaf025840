import { replayOf, roll } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { giveMoney } from '@tallgrass/pokemon'
import { expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { Playback, readReplay } from '../index.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'

const booth = ({ bonus = 0, line = 'Thanks!', choices = { skip: 'Skip it' } } = {}) =>
  defineEncounter({
    id: 'booth',
    system({ world, trainer, answer: given, ask, say, finish }) {
      if (!given) return ask('Sign here.', choices, { input: { label: 'Name', maxLength: 9 } })
      giveMoney(world, trainer, roll(world, 1, 99) + bonus)
      say(line)
      finish()
    },
  })
const weeds = (id) =>
  defineEncounter({
    id,
    appears: { perArea: 3, where: (_, { y }) => y > 0 },
    system: ({ finish }) => finish(),
  })
const [dock, nettle] = [weeds('dock'), weeds('nettle')]

/** Six commands, with a refused one and a save among them. */
function record() {
  const plugins = [booth(), dock, nettle]
  const first = bareGame(plugins, field([{ type: 'booth', x: 1, y: 0 }]))
  const events = ['east', { text: 'Ash' }, 'west'].map((command) => answer(first, command))
  first.send('west')
  const game = reloaded(first, plugins)
  events.push(...['east', 'skip', 'east'].map((command) => answer(game, command)))
  return { game, events, file: JSON.stringify(replayOf(game.saveData())) }
}

function watch(file, plugins) {
  const playback = new Playback(readReplay(file), { campaigns: [bareCampaign], plugins })
  const steps = []
  for (let step = playback.step(); step; step = playback.step()) steps.push(step)
  return { playback, steps }
}

const { game, events, file } = record()

test('a replay gives the same events and ends in the same game', () => {
  const { playback, steps } = watch(file, [booth(), dock, nettle])
  expect(steps.map((step) => step.events)).toEqual(events)
  expect(steps.map(({ label }) => label)).toEqual([
    'East',
    'Ash',
    'West',
    'East',
    'Skip it',
    'East',
  ])
  expect([playback.done, playback.mismatch, playback.game.save()]).toEqual([
    true,
    undefined,
    game.save(),
  ])
})

test('further plug-ins, their order and new wording make no difference', () => {
  const { playback } = watch(file, [
    weeds('thistle'),
    { id: 'pack', uses: [nettle, dock] },
    booth({ line: 'Ta!' }),
  ])
  expect([playback.mismatch, playback.game.view()]).toEqual([undefined, game.view()])
})

test.each([
  [{ bonus: 1 }, 1, /first difference is at command 2 of 6, "Ash": it now has another result/],
  [{ choices: { pass: 'Pass' } }, 4, /command 5 of 6, "skip": it is now refused/],
])('changed rules stop it at the first difference: %j', (change, position, message) => {
  const { playback } = watch(file, [booth(change), dock, nettle])
  expect([playback.done, playback.position, playback.step()]).toEqual([true, position, undefined])
  expect(playback.mismatch).toMatch(message)
})

test.each([
  [game.save(), /not a Tallgrass replay/],
  [file.slice(0, -5), /cut off/],
  [file.replace('"version":1', '"version":2'), /newer version/],
  [file.replace('"east"', 'null'), /commands\.0 is not valid/],
  [file.replace('"bare"', '"moon"'), /campaign "moon"/],
  [file, /needs the plug-in "booth"/],
])('a replay is refused by cause: %#', (text, message) => {
  expect(() => watch(text, [dock, nettle])).toThrow(message)
})
