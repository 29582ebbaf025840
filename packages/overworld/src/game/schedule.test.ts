import { defineSystem, emit, flagOf, say, setFlag } from '@tallgrass/engine'
import { answer, linesOf } from '@tallgrass/engine/testing'
import { describe, expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { startScene } from '../encounter/meeting.ts'
import { hasStepped } from '../systems/move-trainer.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'
import { walk } from '../testing/walk.ts'
import { scheduleOf } from './games.ts'

/** A system that says its name. */
const system = (name, rest) =>
  defineSystem({ name, phase: 'cleanup', run: (world) => say(world, name), ...rest })
const plugin = (...systems) => ({ id: 'mine', systems })
const spoken = (...systems) => walk(bareGame(plugin(...systems)), 'east')

describe('systems run', () => {
  test('by phase, and then by name, however they are listed', () => {
    const systems = [system('c', { phase: 'input' }), system('a'), system('b')]
    expect(spoken(...systems)).toEqual(['c', 'a', 'b'])
    expect(spoken(...systems.toReversed())).toEqual(['c', 'a', 'b'])
  })

  test('as their before and after say', () => {
    const systems = [system('a', { after: ['b'] }), system('b'), system('c', { before: ['b'] })]
    expect(spoken(...systems)).toEqual(['c', 'b', 'a'])
  })

  test("after the game's own, unless they ask to go before", () => {
    const mine = plugin(
      system('a', { phase: 'movement' }),
      system('z', { phase: 'movement', before: ['moveTrainer'] }),
    )
    const names = scheduleOf(bareCampaign, mine)
      .get('movement')
      .map(({ system }) => system.name)
    expect(names).toEqual(['z', 'moveTrainer', 'a'])
  })

  test('only when their condition holds', () => {
    const waiting = { id: 'waiting', actions: [{ id: 'wait', label: 'Wait', run() {} }] }
    const game = bareGame([waiting, plugin(system('step', { when: hasStepped }))])
    expect(walk(game, 'wait', 'east', 'wait')).toEqual(['step'])
  })
})

test.each([
  [
    [system('a', { after: ['b'] }), system('b', { after: ['a'] })],
    /"a", "b" each wait for another/,
  ],
  [[system('a', { before: ['b'], after: ['b'] }), system('b')], /"a", "b" each wait for another/],
  [[system('a', { after: ['a'] })], /"a" is ordered against itself/],
  [[system('a', { after: ['movTrainer'] })], /"movTrainer", but this game has only .*moveTrainer/],
  [[system('a', { before: ['moveTrainer'] })], /"moveTrainer", whose phase is movement/],
  [[system('a', { after: 'moveTrainer' })], /"after" of the system "a" must be a list/],
  [[system('a', { when: true })], /"when" of the system "a" must be a function/],
  [[system('a', { phase: 'update' })], /no phase "update". Use input/],
  [[system('a', { if: true })], /A system has no "if"/],
  [[system('moveTrainer')], /already used by the plug-in "movement"/],
  [[() => {}], /use defineSystem/],
])('a wrong schedule is refused by name: %#', (systems, message) => {
  expect(() => bareGame(plugin(...systems))).toThrow(
    expect.objectContaining({ plugin: 'mine', message: expect.stringMatching(message) }),
  )
})

describe('a system that hears', () => {
  const ring = (world, sound) => emit(world, { type: 'sounded', sound })
  const bell = (sound, phase) =>
    system(`ring ${sound}`, { phase, when: hasStepped, run: (world) => ring(world, sound) })
  const ear = (rest) =>
    system('ear', {
      phase: 'contact',
      hears: ['sounded'],
      run: (world, { sound }) => say(world, sound),
      ...rest,
    })

  test('runs once for each event: in its phase, or at the end for a later one', () => {
    const systems = [bell('early', 'reveal'), bell('late', 'settle'), ear(), system('cleanup')]
    expect(spoken(...systems)).toEqual(['early', 'cleanup', 'late'])
  })

  test('runs at no other time, and not against its condition', () => {
    expect(spoken(ear())).toEqual([])
    expect(spoken(bell('early', 'reveal'), ear({ when: () => false }))).toEqual([])
  })

  test('hears the first area being entered', () => {
    const greet = ear({ hears: ['entered'], run: (world, { name }) => say(world, name) })
    expect(linesOf(bareGame(plugin(greet)).opening)).toEqual(['Field'])
  })

  test('may start a scene, which asks within the same command', () => {
    const scene = defineEncounter({
      id: 'alarm',
      scene: true,
      system: ({ ask }) => ask('Who rang?', { me: 'Me' }),
    })
    const game = bareGame([
      scene,
      plugin(bell('late', 'settle'), ear({ run: (world) => startScene(world, scene) })),
    ])
    walk(game, 'east')
    expect(game.prompt().text).toBe('Who rang?')
  })

  test('is stopped if it keeps hearing itself', () => {
    const game = bareGame(
      plugin(bell('early', 'reveal'), ear({ run: (world) => ring(world, 'echo') })),
    )
    expect(game.send('east').reason).toMatch(/"mine".*"ear" keeps hearing its own echo/)
  })
})

describe('a flag', () => {
  const lever = defineEncounter({
    id: 'lever',
    system({ world, properties, finish }) {
      setFlag(world, 'gate', properties.to)
      finish()
    },
  })
  const levers = field(
    [1, 1, 'open'].map((to, index) => ({ type: 'lever', x: index + 1, y: 0, properties: { to } })),
  )

  test('is heard when it changes, and only then', () => {
    const game = bareGame(lever, levers)
    const heard = [1, 2, 3].map(
      () => answer(game, 'east').find(({ type }) => type === 'flagSet')?.value,
    )
    expect(heard).toEqual([1, undefined, 'open'])
  })

  test.each([true, false, 0, '', 'open'])('is saved by any name, holding %j', (value) => {
    const game = bareGame()
    const names = ['met Oak', '__proto__']
    game.edit((world) => names.map((name) => setFlag(world, name, value)))
    const read = (world) => [...names, 'toString'].map((name) => flagOf(world, name))
    expect(reloaded(game).edit(read)).toEqual([value, value, undefined])
  })
})
