import fc from 'fast-check'
import { createGame, extras, loadGame } from 'tallgrass'
import { HUMAN, mainline, matchOptions, speciesSet } from 'tallgrass/battle'
import { describe, expect, test } from 'vitest'

const SETTINGS = { seed: 20, numRuns: 8 }
const seeds = fc.nat(0xffff_ffff)
const picks = fc.array(fc.nat(999), { minLength: 150, maxLength: 150 })
const junk = fc.oneof(
  fc.string(),
  fc.constantFrom('north', 'fight', 'ball', 'move-0', 'potion'),
  fc.record({ text: fc.string() }),
  fc.anything(),
)

/** Quitting would end most games within a few steps. */
const enabled = (game) =>
  game.prompt().choices.filter(({ id, disabled }) => !disabled && id !== 'quit')

function step(game, pick) {
  if (game.view().over) return []
  const choices = enabled(game)
  const result = game.send(choices[pick % choices.length].id)
  expect(result.error).toBeUndefined()
  return result.events
}

const holdsIn =
  (numRuns) =>
  (...parts) =>
    fc.assert(fc.property(seeds, picks, ...parts), { ...SETTINGS, numRuns })
const holds = holdsIn(SETTINGS.numRuns)

const CLASSIC_GAMES = [
  ['Classic', { plugins: [] }],
  ['Classic with every type', { plugins: extras }],
]

const team = ['Pikachu', 'Gengar', 'Snorlax'].map((name) => speciesSet(mainline, name, 50))
const sides = [HUMAN, 'normal'].map((strategy) => ({ name: strategy, strategy, team }))
const MATCH = { campaign: 'duel', options: matchOptions({ rules: mainline.id, sides }) }

describe.each(CLASSIC_GAMES)('%s, over random commands', (_name, options) => {
  test('HP, money and items stay in range, and the game ends with the trainer', () => {
    holds((seed, commands) => {
      const game = createGame({ ...options, seed })
      for (const pick of commands) {
        step(game, pick)
        const { trainer, battle, over } = game.view()
        const fighters = battle?.sides.flatMap(({ active }) => active ?? []) ?? []
        const within = (value, most) => Number.isInteger(value) && value >= 0 && value <= most
        expect(
          [trainer, ...trainer.party, ...fighters].every(({ hp, max }) => within(hp, max)),
        ).toBe(true)
        // Far more than can be earned, and far less than a count that wrapped round.
        expect(
          [trainer.money, ...trainer.items.map(({ count }) => count)].every((held) =>
            within(held, 2000),
          ),
        ).toBe(true)
        expect([over, enabled(game).length === 0]).toEqual([trainer.hp === 0, trainer.hp === 0])
      }
    })
  })
})

describe.each([
  ...CLASSIC_GAMES,
  ['Adventure', { campaign: 'adventure' }],
  ['Story', { campaign: 'story' }],
  ['Battle', MATCH],
])('%s keeps the contract', (_name, options) => {
  const { plugins } = options
  // A journey takes several times as long to load.
  const holds = holdsIn(['adventure', 'story'].includes(options.campaign) ? 2 : SETTINGS.numRuns)
  const start = (seed) => createGame({ ...options, seed })

  test('a choice is enabled until the end', () => {
    holds((seed, commands) => {
      const game = start(seed)
      for (const pick of commands) {
        step(game, pick)
        expect(enabled(game).length === 0).toBe(game.view().over)
      }
    })
  })

  test('a refused command changes nothing', () => {
    holds(fc.array(junk, { maxLength: 8 }), (seed, commands, bad) => {
      const game = start(seed)
      for (const pick of commands.slice(0, 60)) {
        step(game, pick)
        const { choices, input } = game.prompt()
        const valid = (command) =>
          choices.some(({ id }) => id === command) || (input && command?.text)
        const disabled = choices.flatMap(({ id, disabled: why }) => (why ? id : []))
        const before = game.save()
        for (const command of [...disabled, ...bad.filter((each) => !valid(each))]) {
          expect(game.send(command)).toEqual({
            ok: false,
            events: [],
            reason: expect.any(String),
          })
        }
        expect(game.save()).toBe(before)
      }
    })
  })

  test('looking changes nothing', () => {
    holds((seed, commands) => {
      const [watched, unwatched] = [start(seed), start(seed)]
      for (const pick of commands) {
        watched.view({ x: 1, y: 1, width: 99, height: 2 })
        watched.save()
        const choices = enabled(watched)
        const command = choices[pick % choices.length]?.id
        expect(JSON.stringify(watched.send(command))).toBe(JSON.stringify(unwatched.send(command)))
      }
      expect(watched.save()).toBe(unwatched.save())
    })
  })

  test('a save and load at any prompt changes no later event or view', () => {
    holds((seed, commands) => {
      const straight = start(seed)
      let resumed = start(seed)
      for (const pick of commands) {
        // Not always, so that a loaded world also has to last for a while.
        if (pick >= 700) resumed = loadGame(resumed.save(), { plugins })
        const [wanted, got] = [straight, resumed].map((game) =>
          JSON.stringify([step(game, pick), game.prompt(), game.view()]),
        )
        expect(got).toBe(wanted)
      }
      expect(resumed.save()).toBe(straight.save())
    })
  })

  test("two games in one process don't touch each other", () => {
    holds(seeds, (seed, commands, otherSeed) => {
      const alone = start(seed)
      const wanted = commands.map((pick) => step(alone, pick))
      const [game, other] = [start(seed), start(otherSeed)]
      const got = commands.map((pick) => {
        step(other, pick >> 2)
        return step(game, pick)
      })
      expect(JSON.stringify(got)).toBe(JSON.stringify(wanted))
      expect(game.save()).toBe(alone.save())
    })
  })
})

test('opening and closing menus does not change the outcome', () => {
  const outcome = (detour) => {
    const game = createGame({ seed: 5 })
    for (const id of ['suggested', 'charmander', 'east', 'north', ...detour])
      expect(game.send(id).ok).toBe(true)
    return ['fight', 'send-0', 'basic', 'move-0'].map((id) => game.send(id))
  }
  expect(outcome(['potion', 'back', 'fight', 'send-0', 'special', 'style', 'back'])).toEqual(
    outcome([]),
  )
})
