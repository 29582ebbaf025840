import { PluginError } from 'tallgrass'
import {
  createBattle,
  defineAbility,
  defineBattleHooks,
  defineCondition,
  defineHeldItem,
  defineMove,
} from 'tallgrass/battle'
import { describe, expect, test } from 'vitest'

const MEW = { species: 'Mew', moves: ['Tackle', 'Splash'] }
const BLISSEY = { species: 'Blissey', moves: ['Tackle', 'Splash'] }
const TEAMS = [[MEW], [BLISSEY]]
const TACKLES = ['move 1', 'move 1']
const MOVE = { name: 'Jab', type: 'Normal', category: 'physical', pp: 5, power: 10 }

describe('a bad definition', () => {
  test.each([
    [defineMove, { name: 'Jab', type: 'Normal', pp: 5 }, '"category" is missing'],
    [defineMove, { ...MOVE, power: undefined }, '"power" is missing'],
    [defineMove, { ...MOVE, category: 'status' }, 'a status move can have no "power"'],
    [defineMove, { ...MOVE, type: 'Sound' }, '"type" must be one of Normal, Fire'],
    [defineMove, { ...MOVE, accuracy: 0.9 }, '"accuracy" must be a whole number from 1 to 100'],
    [defineMove, { ...MOVE, sideEffects: [{ chance: 200 }] }, '"sideEffects.0.chance" must be'],
    [defineAbility, { name: 'Odd', endOfturn() {} }, 'Did you mean "endOfTurn"?'],
    [defineAbility, { name: 'Odd', power: 1.5 }, 'ability "Odd", "power" must be a function'],
    [defineAbility, { name: 'Odd', async start() {} }, '"start" must not be async'],
    [defineHeldItem, { name: 'Odd', like: 'Leftover' }, /"like" names nothing.*Leftovers/],
    [defineHeldItem, undefined, 'Every item needs a "name"'],
    [defineCondition, { name: 'odd', on: 'sky' }, '"on" must be one of pokemon'],
    [defineBattleHooks, { name: 'Odd', on: 'side' }, '"on" is nothing that they can have'],
  ])('is refused by field and cause: %#', (define, definition, cause) => {
    expect(() => define(definition)).toThrow(cause)
  })

  test.each([
    [{ uses: [defineAbility({ name: 'Intimidate' })] }, '"Intimidate" is defined twice'],
    [{ uses: [defineMove({ ...MOVE, condition: 'confusoin' })] }, /"Jab", "condition".*confusion/],
    [{ uses: [MOVE] }, '"uses" must be a list of what defineMove'],
    [{ hooks: defineCondition({ name: 'odd' }) }, '"hooks" must come from defineBattleHooks'],
    [{ seed: 0.5 }, '"seed" must be'],
    [{ sead: 1 }, 'There is no field "sead". Did you mean seed?'],
    [{ teams: [[MEW], [{ ...MEW, abilty: 'Static' }]] }, /teams\[1\]\[0\]: .*"abilty".*ability/],
    [{ teams: [[MEW], 'Mew\n- Jab'] }, 'teams[1]:2: No move is called "Jab"'],
  ])('or option keeps a battle from starting: %#', (options, cause) => {
    expect(() => createBattle({ teams: TEAMS, ...options })).toThrow(cause)
  })
})

describe('a hook that goes wrong', () => {
  const summary = ({ state }) => ({
    turn: state.turn,
    dice: state.dice.state,
    fighters: state.fighters.map((one) => [one.hp, one.ppAt(0), one.stage('atk')]),
  })

  function spin(self) {
    while (true) self.changeStages({ atk: 1 })
  }

  test.each([
    ['throws', { damaged: () => JSON.parse('{') }, '"damaged"'],
    [
      'returns a promise',
      { damaged: () => Promise.reject(new Error('Late.')) },
      '"damaged". It returned a promise',
    ],
    ['returns NaN', { incomingPower: () => Number.NaN }, '"incomingPower". It returned NaN'],
    [
      'returns text',
      { incomingPower: () => '1.5' },
      '"incomingPower". It returned "1.5", and not a factor',
    ],
    [
      'misuses a Pokémon',
      { damaged: (self) => self.add('sokaed') },
      '"damaged". No condition is called "sokaed"',
    ],
    ['loops', { damaged: spin }, '"damaged". It never settles'],
    ['sets itself off', { damaged: (_, move) => move.user.useMove('False Swipe') }, '"damaged"'],
  ])('is blamed by name, and the turn is rolled back, if it %s', (_, hooks, cause) => {
    const teams = [[MEW], [{ ...BLISSEY, ability: 'Odd' }]]
    const options = { teams, uses: [defineAbility({ name: 'Odd', ...hooks })] }
    const [battle, untouched] = [createBattle(options), createBattle(options)]
    expect(() => battle.step(TACKLES)).toThrow(PluginError)
    expect(() => battle.step(TACKLES)).toThrow(`The ability "Odd" failed in ${cause}`)
    expect(summary(battle)).toEqual(summary(untouched))
    expect(battle.step(['move 2', 'move 1'])).toEqual(untouched.step(['move 2', 'move 1']))
  })

  test("is blamed in a move's side effect, and as the leads come out", () => {
    const fail = () => JSON.parse('{')
    const jab = defineMove({ ...MOVE, sideEffects: [{ apply: fail }] })
    const battle = createBattle({ teams: [[{ ...MEW, moves: ['Jab'] }], [BLISSEY]], uses: [jab] })
    expect(() => battle.step(TACKLES)).toThrow('The move "Jab" failed in "sideEffects.0.apply"')
    const hooks = defineBattleHooks({ name: 'Boss', enter: fail })
    expect(() => createBattle({ teams: TEAMS, hooks })).toThrow('"Boss" failed in "enter"')
  })

  test('is blamed if it never lets a turn end', () => {
    const hooks = defineBattleHooks({ name: 'Door', enter: (self) => self.eject() })
    const battle = createBattle({ teams: [[MEW, MEW], [BLISSEY]], hooks })
    const play = () => {
      for (let step = 0; step < 200; step++) battle.step([battle.choices(0)[0], null])
    }
    expect(play).toThrow('"Door" failed in "enter". It never settles')
  })
})

test("Protect stops an author's move", () => {
  const teams = ['Mew\n- Jab', 'Blissey\n- Protect']
  const battle = createBattle({ teams, uses: [defineMove(MOVE)] })
  battle.step(TACKLES)
  expect(battle.lines).toContain("Blue's Blissey is safe behind its guard.")
})

test('a copy, made in the middle of a turn, plays on as its battle does and apart from it', () => {
  const battle = createBattle({ teams: [[{ ...MEW, moves: ['U-turn'] }, MEW], [BLISSEY]], seed: 3 })
  battle.step(TACKLES)
  const copy = battle.copy()
  const playOn = (one) => [one.step(['switch 2', null]), one.step(TACKLES), one.step(TACKLES)]
  const events = playOn(copy)
  expect([battle.state.turn, copy.state.turn]).toEqual([1, 4])
  expect(playOn(battle)).toEqual(events)
})

test('a battle that cannot end is drawn after turn 1,000', () => {
  const pair = [MEW, BLISSEY]
  const battle = createBattle({ teams: [pair, pair] })
  while (!battle.isOver) battle.step([battle.choices(0).at(-1), battle.choices(1).at(-1)])
  expect([battle.state.turn, battle.winner]).toEqual([1000, undefined])
  expect(battle.lines.at(-1)).toBe('The battle ends in a draw.')
  expect(() => battle.step(TACKLES)).toThrow('The battle is over.')
})
