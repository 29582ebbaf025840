import { PluginError, roll } from '@tallgrass/engine'
import { giveItem } from '@tallgrass/pokemon'
import { describe, expect, test } from 'vitest'
import { bareGame, field } from '../testing/bare-game.ts'
import { defineEncounter } from './define-encounter.ts'

const system = ({ finish }) => finish()
const type = (rest) => defineEncounter({ id: 'oops', system, ...rest })

describe('a mistake in a definition names the plug-in', () => {
  test.each([
    [{ id: 'Hot Spring' }, /"Hot Spring".*lower-case words/],
    [{ letter: 's' }, /"oops".*letter must be/],
    [{ letter: 'ab' }, /"oops".*letter must be/],
    [{ system: undefined }, /"oops".*needs a system/],
    [{ onstep() {} }, /"oops".*has no "onstep"/],
    [{ appears: { perArea: 0.5 } }, /"oops".*whole number/],
    [{ appears: null }, /"oops".*whole number/],
    [{ state: { soaks: 'number' } }, /"oops".*"soaks".*"number"/],
    [{ sprite: 7 }, /"oops".*A sprite is/],
    [{ sprite: { species: 'Mew' } }, /"oops".*A sprite is/],
    [{ sprite: { pixels: ['aa', 'a'], colors: {} } }, /"oops".*Row 2/],
    [{ sprite: { pixels: ['a'], colors: { a: 'red' } } }, /"oops".*"red"/],
  ])('%j', (rest, message) => expect(() => type(rest)).toThrow(message))
})

describe('a clash names both plug-ins', () => {
  test.each([
    [[type(), type()], /"oops": The id "oops" is already used by another plug-in/],
    [[type({ letter: 'q' }), type({ id: 'two', letter: 'Q' })], /"two": The letter "q".*"oops"/],
    [type({ items: [{ id: 'berry', label: 'B' }] }), /"oops": The item id "berry".*"bare-items"/],
    [type({ actions: [{ id: 'north', label: 'N' }] }), /"oops".*"north" is a direction/],
    [type({ systems: { render: [] } }), /"oops".*no phase "render"/],
    [[() => {}], /not a plug-in/],
  ])('%#', (plugins, message) => expect(() => bareGame(plugins)).toThrow(message))

  test('but the same plug-in twice is installed once', () => {
    const shared = type()
    expect(bareGame([shared, { id: 'user', uses: [shared] }]).saveData().plugins).toEqual([
      'oops',
      'user',
    ])
  })
})

describe('a mistake in a system is refused by name, and changes nothing', () => {
  const scene = defineEncounter({ id: 'scene', system })
  test.each([
    [/neither asked nor finished/, () => {}],
    [/"Well\?" has no enabled choice/, ({ ask }) => ask('Well?', {})],
    [/no enabled choice/, ({ ask }) => ask('Well?', { a: { label: 'A', disabled: 'No.' } })],
    [/in words why/, ({ ask }) => ask('Well?', { a: { label: 'A', disabled: true }, b: 'B' })],
    [/choice without an id/, ({ ask }) => ask('Well?', ['Yes', 'No'])],
    [/no choice "out"/, ({ ask }) => ask('Well?', { a: 'A' }, { back: 'out' })],
    [/already asked/, ({ ask }) => [ask('A', { a: 'A' }), ask('B', { b: 'B' })]],
    [/both asked and finished/, ({ ask, finish }) => [ask('A', { a: 'A' }), finish()]],
    [/is async/, async ({ finish }) => finish()],
    [/loops without ever asking/, ({ start }) => start(scene)],
    [/"ghost" is not loaded/, ({ start }) => start({ id: 'ghost' })],
    [/no item "bery". Use berry/, ({ world, trainer }) => giveItem(world, trainer, 'bery')],
    [/whole number/, ({ world, trainer }) => giveItem(world, trainer, 'berry', -1)],
    [/the lower first/, ({ world }) => roll(world, 6, 1)],
    [/must be text/, ({ say }) => say(undefined)],
  ])('%s', (message, faulty) => {
    const plugin = type({ system: faulty, uses: [scene] })
    const game = bareGame(plugin, field([{ type: 'oops', x: 1, y: 0 }]))
    const before = game.save()
    const { ok, reason, error } = game.send('east')
    expect([ok, error instanceof PluginError]).toEqual([false, true])
    expect(reason).toMatch(/^Plug-in "(oops|scene)": /)
    expect(reason).toMatch(message)
    expect(game.save()).toBe(before)
    expect(game.send('south').ok).toBe(true)
  })
})
