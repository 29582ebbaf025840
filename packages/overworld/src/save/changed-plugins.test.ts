import {
  add,
  defineComponent,
  definePlugin,
  defineSystem,
  flagOf,
  remove,
  select,
  setFlag,
  spawn,
  store,
} from '@tallgrass/engine'
import {
  Element,
  giveItem,
  HP,
  joinParty,
  Moves,
  Name,
  partyOf,
  Species,
  trainerOf,
} from '@tallgrass/pokemon'
import { describe, expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { createGame, loadGame } from '../game/games.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'
import { cellOf, walk } from '../testing/walk.ts'

/** Adds 100 to its first field, and says what they all hold. */
const well = (rest) =>
  defineEncounter({
    id: 'well',
    state: { wishes: 'u16' },
    system({ self, state, say, finish }) {
      const names = Object.keys(state)
      state[names[0]][self] += 100
      say(names.map((name) => `${name} ${state[name][self]}`).join(', '))
      finish()
    },
    ...rest,
  })

const WITH_WELL = field([{ type: 'well', x: 1, y: 0 }])

/** A game in which the well has been visited three times. */
function wished(type = well()) {
  const game = bareGame(type, WITH_WELL)
  for (let visit = 0; visit < 3; visit++) walk(game, 'east', 'west')
  return game
}

const dropping = (game, plugins) =>
  loadGame(game.save(), { campaigns: [bareCampaign], plugins, dropUnusable: true })
const refusal = (problem, message) =>
  expect.objectContaining({ name: 'SaveError', problem, message: expect.stringMatching(message) })

describe('a default', () => {
  const deep = (depth) => well({ state: { wishes: 'u16', depth: 'u8' }, defaults: { depth } })

  test('fills a field that the save did not have', () => {
    expect(walk(reloaded(wished(), deep(9)), 'east')).toEqual(['wishes 400, depth 9'])
  })

  test('never replaces a saved value, even 0', () => {
    expect(walk(reloaded(wished(deep(0)), deep(9)), 'east')).toEqual(['wishes 400, depth 0'])
    expect(walk(reloaded(wished(deep(4)), deep(9)), 'east')).toEqual(['wishes 400, depth 4'])
  })
})

describe('a version', () => {
  const renamed = (version, log = []) =>
    well({
      state: { coins: 'u16' },
      version,
      migrate({ from, states }) {
        log.push(from)
        for (const state of states) {
          state.coins = state.wishes * 2
          delete state.wishes
        }
      },
    })

  test('that has risen migrates the save, and only once', () => {
    const log = []
    const game = reloaded(wished(), renamed(3, log))
    expect([[...new Set(log)], game.notices]).toEqual([[1], []])
    log.length = 0
    expect(walk(reloaded(game, renamed(3, log)), 'east')).toEqual(['coins 700'])
    expect(log).toEqual([])
  })

  test("that is older than the save's is refused", () => {
    expect(() => reloaded(wished(renamed(3)), renamed(2))).toThrow(
      refusal('newer', /version 3 of the plug-in "well", and version 2 is loaded/),
    )
  })

  test('whose migration throws is named', () => {
    const broken = well({ version: 2, migrate: ({ states }) => states[5].wishes })
    expect(() => reloaded(wished(), broken)).toThrow(/"well" could not migrate .* from version 1/)
  })

  test('of a plug-in that the save never had migrates nothing', () => {
    const log = []
    reloaded(bareGame(), renamed(2, log))
    expect(log).toEqual([])
  })

  test('of a campaign migrates any component', () => {
    const migrate = ({ rowsOf }) => Object.assign(rowsOf('HP')[0], { max: 30 })
    const second = { ...bareCampaign, version: 2, migrate }
    const game = loadGame(bareGame().save(), { campaigns: [second] })
    expect(game.view().trainer.max).toBe(30)
    expect(() => reloaded(game)).toThrow(refusal('newer', /version 2 of the campaign "bare"/))
  })

  test.each([
    [{ version: 0 }, /whole number from 1/],
    [{ version: '2' }, /whole number from 1/],
    [{ migrate() {} }, /only with a version above 1/],
  ])('given as %o is refused', (versioned, message) => {
    expect(() => bareGame(well(versioned))).toThrow(message)
  })
})

describe.each([
  ['a vanished field', { state: { coins: 'u16' } }, /"wishes".*"well".*no longer has that field/],
  ['a value too large', { state: { wishes: 'u8' } }, /"wishes".*"well".*u8 cannot hold.*300/],
  ['a value of another kind', { state: { wishes: 'entity' } }, /"wishes".*"well".*cannot hold/],
  [
    'a field that a migration forgot',
    { state: { coins: 'u16' }, version: 2, migrate() {} },
    /"wishes".*"well".*no longer has that field/,
  ],
])('%s', (_, change, message) => {
  test('is named with its plug-in', () => {
    expect(() => reloaded(wished(), well(change))).toThrow(refusal('changed-plugin', message))
  })

  test('is dropped on request, and the player told', () => {
    const game = dropping(wished(), well(change))
    expect(game.notices).toEqual([expect.stringMatching(message)])
    expect(reloaded(game, well(change)).notices).toEqual([])
  })
})

test('a type that has widened keeps its value', () => {
  const wide = well({ state: { wishes: 'f64' } })
  expect(walk(reloaded(wished(), wide), 'east')).toEqual(['wishes 400'])
})

test('a vanished component is named with its plug-in', () => {
  const Thirst = defineComponent('Thirst', { steps: 'u8' })
  const game = bareGame({ id: 'thirst', components: [Thirst] })
  game.edit((world) => add(world, trainerOf(world), Thirst.with({ steps: 3 })))
  expect(() => reloaded(game, { id: 'thirst' })).toThrow(
    refusal('changed-plugin', /"Thirst", which the plug-in "thirst" no longer has/),
  )
})

describe('without its plug-in', () => {
  const keeper = defineEncounter({
    id: 'keeper',
    items: [{ id: 'ticket', label: 'Ticket' }],
    system({ world, trainer, self, answer, ask, finish }) {
      if (answer) return finish()
      joinParty(world, self, partyOf(world, trainer)[0])
      giveItem(world, trainer, 'ticket', 2)
      giveItem(world, trainer, 'berry')
      ask('Kept.', { ok: 'OK' })
    },
  })

  function leftWithKeeper() {
    const game = bareGame(
      [keeper, well()],
      field([
        { type: 'keeper', x: 0, y: 1 },
        { type: 'well', x: 1, y: 0 },
      ]),
    )
    game.edit((world) => {
      const parts = [
        HP.with({ hp: 5, max: 5 }),
        Species.with({ number: 1 }),
        Element.with(),
        Moves.with(),
      ]
      joinParty(world, trainerOf(world), spawn(world, Name.with({ text: 'Sprout' }), ...parts))
    })
    walk(game, 'east', 'west', 'south')
    return game
  }

  test('a save is refused, with the offer to drop it', () => {
    expect(() => reloaded(leftWithKeeper(), well())).toThrow(
      expect.objectContaining({ problem: 'missing-plugin', canDrop: true }),
    )
  })

  test('it opens on request: the question ends, the Pokémon returns, and the rest is kept', () => {
    const game = dropping(leftWithKeeper(), well())
    expect(game.notices.join('\n')).toMatch(
      /"keeper" was dropped.*2 of the item "ticket".*Sprout has come back/s,
    )
    const { trainer, area } = game.view()
    expect([trainer.party[0].name, trainer.items.map(({ id }) => id)]).toEqual([
      'Sprout',
      ['berry'],
    ])
    expect(area.things.map(({ type }) => type)).toEqual(['well'])
    expect(walk(reloaded(game, well()), 'north', 'east')).toEqual(['wishes 200'])
  })
})

describe('a saved question', () => {
  const shrine = (system) => defineEncounter({ id: 'shrine', state: { visits: 'u8' }, system })
  const asking = (text, choices) =>
    shrine(({ world, trainer, answer, ask, say, finish }) => {
      if (answer) {
        say(`You ${answer}.`)
        return finish()
      }
      giveItem(world, trainer, 'berry')
      ask(text, choices)
    })

  function asked(type = asking('Pray?', { pray: 'Pray' }), plugins = []) {
    const game = bareGame([type, plugins], field([{ type: 'shrine', x: 1, y: 0 }]))
    walk(game, 'east')
    return game
  }

  test('is asked as the code asks it today, and nothing is given twice', () => {
    const game = reloaded(asked(), asking('Bow?', { bow: 'Bow', leave: 'Leave' }))
    expect(game.prompt()).toMatchObject({ text: 'Bow?', choices: [{ id: 'bow' }, { id: 'leave' }] })
    expect(game.view().trainer.items).toMatchObject([{ id: 'berry', count: 1 }])
    expect(walk(game, 'bow')).toEqual(['You bow.'])
  })

  test('follows a second change too, with no command between', () => {
    const once = reloaded(asked(), asking('Bow?', { bow: 'Bow' }))
    expect(reloaded(once, asking('Kneel?', { kneel: 'Kneel' })).prompt().text).toBe('Kneel?')
  })

  test('follows a change after one that added a plug-in', () => {
    const once = reloaded(asked(), [asking('Bow?', { bow: 'Bow' }), well()])
    const twice = reloaded(once, [asking('Kneel?', { kneel: 'Kneel' }), well()])
    expect(twice.prompt().text).toBe('Kneel?')
  })

  test('that is no longer asked gives way to what the code does now', () => {
    const silent = shrine(({ say, finish }) => {
      say('The shrine is shut.')
      finish()
    })
    const game = reloaded(asked(), silent)
    expect(game.prompt().kind).toBe('map')
    expect(game.opening).toEqual([{ type: 'said', text: 'The shrine is shut.' }])
  })

  test('gives way to code whose events systems hear', () => {
    const echo = defineSystem({
      name: 'echo',
      phase: 'cleanup',
      hears: ['flagSet'],
      run: (world) => setFlag(world, 'heard'),
    })
    const listener = definePlugin({ id: 'listener', systems: [echo] })
    const flagging = shrine(({ world, finish }) => {
      setFlag(world, 'prayed')
      finish()
    })
    const game = reloaded(asked(undefined, listener), [flagging, listener])
    expect(game.edit((world) => flagOf(world, 'heard'))).toBe(true)
  })

  test('whose code now throws is ended, so that the game goes on', () => {
    const broken = shrine(() => {
      throw new Error('Broken.')
    })
    const game = reloaded(asked(), broken)
    walk(game, 'south')
    expect(cellOf(game)).toEqual([1, 1])
  })
})

describe('a value that could not be loaded again', () => {
  const Note = defineComponent('Note', {
    data: 'json',
    text: 'string',
    size: 'f64',
    about: 'entity',
  })
  const loop = {}
  loop.self = loop

  function spoiling(spoil, rest) {
    const type = defineEncounter({
      id: 'scribe',
      components: [Note],
      system(context) {
        giveItem(context.world, context.trainer, 'berry')
        spoil(context)
        context.finish({ remove: false })
      },
      ...rest,
    })
    return bareGame(type, field([{ type: 'scribe', x: 1, y: 0 }]))
  }

  function expectRolledBack(game, reason) {
    const before = [game.save(), game.view()]
    expect(game.send('east')).toMatchObject({ ok: false, reason: expect.stringMatching(reason) })
    expect([game.save(), game.view()]).toEqual(before)
    expect(game.send('south').ok).toBe(true)
  }

  test.each([
    ['data', Number.NaN, 'NaN'],
    ['data', { far: Infinity }, 'Infinity'],
    ['data', [new Map()], 'a Map'],
    ['data', { run() {} }, 'a function'],
    ['data', 7n, 'a bigint'],
    ['data', loop, 'data that is nested too deeply, or that holds itself'],
    ['text', 7, 'a number and not text'],
    ['size', Number.NaN, 'NaN'],
    ['about', 9999, '9999, which is no entity'],
  ])('is refused, and its command rolled back: %s %o', (name, value, flaw) => {
    const game = spoiling(({ world }) => spawn(world, Note.with({ [name]: value })))
    expectRolledBack(game, `"scribe": The field "${name}" of "Note" was given ${flaw}`)
  })

  test('is found inside data that was changed in place', () => {
    const game = spoiling(({ world }) =>
      store(world, Note).data[select(world, Note)[0]].push(1 / 0),
    )
    game.edit((world) => spawn(world, Note.with({ data: [1] })))
    expectRolledBack(game, /"data" of "Note" was given Infinity/)
  })

  test("is one that fails a component's check", () => {
    const game = spoiling(({ world, trainer }) => store(world, HP).hp[trainer]++)
    expectRolledBack(game, /"scribe".*could not be loaded: .*HP is above/)
  })

  test.each([[[Note.with()]], [() => [Note.with()]]])(
    'is a site without one of its parts, which its map would give back: %#',
    (parts) => {
      const game = spoiling(({ world, self }) => remove(world, self, Note), { parts })
      expectRolledBack(game, /"scribe"/)
    },
  )

  test('is refused in the options of a new game', () => {
    const options = { limit: Infinity }
    expect(() => createGame({ campaign: bareCampaign, seed: 1, options })).toThrow(/hold Infinity/)
  })
})
