import { CAMPAIGNS, createGame, loadGame } from '@tallgrass/campaigns'
import { defineComponent, definePlugin, say } from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import { describe, expect, it } from 'vitest'
import { competent } from '../competent/index.ts'
import { autoplay } from './autoplay.ts'
import { playGame } from './play-game.ts'
import { random } from './random.ts'

const LANE = {
  id: 'lane',
  name: 'Lane',
  width: 3,
  height: 1,
  start: { x: 0, y: 0 },
  style: 'tiles',
  theme: 'meadow',
  terrain: ['...'],
  objects: [{ type: 'trial', x: 1, y: 0 }],
}
const bystander = definePlugin({ id: 'bystander', components: [defineComponent('Idle', {})] })

function faultOf(definition, ...others) {
  const plugins = [bystander, defineEncounter({ id: 'trial', ...definition }), ...others]
  const game = createGame({ plugins, areas: [LANE] })
  const code = { campaigns: CAMPAIGNS, plugins }
  return playGame(game, { policy: random, seed: 1, steps: 60, code }).fault
}

function storing(type, value) {
  return {
    state: { kept: type },
    system({ state, self, finish }) {
      state.kept[self] = value
      finish()
    },
  }
}

describe('a plug-in is named if it keeps', () => {
  const deep = Array.from({ length: 500 }).reduce((inner) => [inner], [])

  it.each([
    ['Infinity in an f64', 'f64', Number.POSITIVE_INFINITY],
    ['a number in a string', 'string', 7],
    ['very deep json', 'json', deep],
    ['a BigInt', 'json', { big: 1n }],
  ])('%s', (_name, type, value) => {
    expect(faultOf(storing(type, value))?.reason).toMatch(/^Plug-in "trial"/)
  })

  it('a Set, which it needs only at the next meeting', () => {
    const fault = faultOf({
      state: { seen: 'json' },
      system({ state, self, say, finish }) {
        if (state.seen[self]?.has(1)) say('You again.')
        state.seen[self] = new Set([1])
        finish()
      },
    })
    expect(fault?.reason).toMatch(/^Plug-in "trial"/)
  })

  it('a secret outside the world, for the length of one question', () => {
    const secrets = new WeakMap()
    const fault = faultOf({
      system({ world, answer, ask, say, finish }) {
        if (answer) say(`It was ${secrets.get(world)}.`)
        if (answer) return finish({ remove: true })
        secrets.set(world, 'heads')
        ask('Ready?', { yes: 'Yes' })
      },
    })
    expect(fault?.reason).toMatch(/^Plug-in "trial".*"It was undefined." in place of "It was heads/)
  })

  it('a count that shows outside any encounter, among the other suspects', () => {
    let passes = 0
    const systems = { cleanup: [(world) => say(world, `Tick ${passes++}`)] }
    const fault = faultOf(storing('u8', 1), definePlugin({ id: 'clock', systems }))
    expect(fault?.reason).toMatch(/^One of the plug-ins "bystander", "trial", "clock": /)
  })
})

it('plain data raises no alarm', () => {
  expect(faultOf(storing('json', { list: [1, 'two', null] }))).toBeUndefined()
})

it.each([
  ['classic', random],
  ['adventure', competent],
])('reloading changes nothing in %s', (campaign, policy) => {
  const options = { policy, seed: 3, steps: 300 }
  const [plain, checked] = [1, 2].map(() => createGame({ campaign, seed: 3 }))
  const report = playGame(plain, options)
  expect(report.fault).toBeUndefined()
  expect(playGame(checked, { ...options, code: { campaigns: CAMPAIGNS } })).toEqual({
    ...report,
    save: expect.any(String),
  })
  expect(checked.view()).toEqual(plain.view())
})

it('a game from a save counts only what follows it, and its replay holds all', () => {
  const trial = defineEncounter({ id: 'trial', system: ({ ask }) => ask('Again?', { yes: 'Yes' }) })
  const [campaign] = CAMPAIGNS
  const game = createGame({ plugins: trial, areas: [LANE] })
  game.send({ text: 'Ash' })
  game.send(game.prompt().choices[0].id)
  const reports = []
  const options = { campaign, plugins: trial, policy: random, seed: 5, games: 1, steps: 20 }
  const totals = autoplay({ ...options, from: game.save(), onGame: (one) => reports.push(one) })

  expect(totals).toMatchObject({ stuck: 1, commands: 20, areas: ['lane'] })
  const [{ fault, save }] = reports
  expect(fault.replay.commands[0]).toEqual({ text: 'Ash' })
  expect(fault.replay.commands.slice(-13)).toEqual(['east', ...Array(12).fill('yes')])
  expect(loadGame(save, { plugins: trial }).prompt().text).toBe('Again?')
})
