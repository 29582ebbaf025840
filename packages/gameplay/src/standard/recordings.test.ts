import { randomStrategy } from '@tallgrass/battle'
import { battleIn } from '@tallgrass/battle/recording'
import { Dice, readRecording, recordingFrom } from '@tallgrass/engine'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import {
  answer,
  createGame,
  defineEncounter,
  linesOf,
  loadGame,
  startBattle,
  startOn,
} from 'tallgrass'
import {
  createBattle,
  defineAbility,
  matchOptions,
  recordingOf,
  spawnStandardPokemon,
  standard,
} from 'tallgrass/battle'
import { joinParty, Name, Party, spawn } from 'tallgrass/campaign'
import { describe, expect, test } from 'vitest'
import { standardMenu } from '../../../campaigns/battle/standard-menu.ts'
import { FROZEN_RECORDING } from '../../../tallgrass/src/fixtures/frozen-recording.ts'

const read = (text) => battleIn(readRecording(text))
const watched = (recording) => read(JSON.stringify(recording))
const eventsOf = ({ turns }) => turns.flatMap(({ events }) => events)
const exported = (game) => recordingOf(game.saveData())

function teamsFor(seed) {
  const dice = new Dice(Dice.stateFor(seed, 'test'))
  return [randomStandardTeam(dice, 3), randomStandardTeam(dice, 3)]
}

function match([near, far], strategies, rules = 'standard') {
  const sides = [
    { name: 'Red', strategy: strategies[0], team: near },
    { name: 'Blue', strategy: strategies[1], team: far },
  ]
  return createGame({ campaign: 'duel', seed: 5, options: matchOptions({ rules, sides }) })
}

function playOut(start, between = (game) => game) {
  let game = start
  const events = [...game.opening]
  while (game.view().battle) {
    game = between(game)
    events.push(...answer(game, game.prompt().choices.find(({ disabled }) => !disabled).id))
  }
  return { game, events }
}

describe('a Standard battle in a game', () => {
  test('is recorded whole, and the same if it is saved and loaded at every question', () => {
    const start = () => match(teamsFor(1), ['human', 'normal'])
    const { game, events } = playOut(start())
    expect(exported(game).frames.flatMap((frame) => frame.events)).toEqual(events)
    expect(linesOf(eventsOf(watched(exported(game))))).toEqual(linesOf(events))
    const reloaded = playOut(start(), (one) => loadGame(one.save()))
    expect(exported(reloaded.game)).toEqual(exported(game))
    answer(game, 'rematch')
    expect(watched(exported(game))).toMatchObject({ turns: [{ number: 0 }], outcome: undefined })
  })

  test('between two machines is cut into its turns', () => {
    const { turns, outcome } = watched(exported(match(teamsFor(2), ['normal', 'normal'])))
    expect(turns.length).toBeGreaterThan(3)
    expect(turns.map(({ number }) => number)).toEqual([...turns.keys()])
    expect(['won', 'lost']).toContain(outcome)
  })

  test("gives away nothing that either side keeps back, the exporter's included", () => {
    const secretive = [
      { species: 'Zoroark', ability: 'Illusion', item: 'Eject Pack', moves: ['Splash', 'Snarl'] },
      { species: 'Blissey', moves: ['Pound'] },
    ]
    const game = match([secretive, secretive], ['human', 'human'])
    for (const label of ['Ready', 'Splash', 'Ready', 'Splash', 'Ready', 'Snarl'])
      answer(game, game.prompt().choices.find((choice) => choice.label === label).id)
    const text = JSON.stringify(exported(game))
    expect(text).toContain('Blissey uses Splash')
    expect(text).not.toMatch(/Zoroark|Illusion|Eject|Snarl|Pound|"seed"/)
  })

  test('ends with a forfeit', () => {
    const game = match(teamsFor(1), ['human', 'normal'])
    for (const id of ['forfeit', 'give-up']) answer(game, id)
    const battle = watched(exported(game))
    expect(linesOf(battle.turns[1].events)).toEqual(['> Give up', 'Blue wins!'])
    expect(battle.outcome).toBe('lost')
  })

  test("is recorded in an author's encounter, until a battle under other rules begins", () => {
    const gym = defineEncounter({
      id: 'gym',
      uses: [standard, standardMenu],
      system({ world, answer: given, ask }) {
        if (given === 'wild') return startBattle(world)
        if (given) return ask('Another?', { wild: 'A wild one' })
        const [near, trainer] = ['Mewtwo', 'Magikarp'].map((species) => {
          const owner = spawn(world, Party.with(), Name.with({ text: species }))
          joinParty(world, owner, spawnStandardPokemon(world, { species, moves: ['Psystrike'] }))
          return owner
        })
        const machines = { strategy: randomStrategy, nearStrategy: randomStrategy }
        startBattle(world, { near, trainer, rules: standard, menu: standardMenu, ...machines })
      },
    })
    const { game } = startOn(gym)
    expect(watched(exported(game)).outcome).toBe('won')
    answer(game, 'wild')
    expect(exported(playOut(game).game)).toBeUndefined()
  })

  test('is the only kind that adds to the save of a match', () => {
    const team = [{ species: 'Mew', level: 50, moves: ['Pound'] }]
    const game = match([team, team], ['normal', 'normal'], 'mainline')
    expect(game.saveData()).not.toHaveProperty('recording')
  })
})

describe('a battle that a program plays', () => {
  test('is recorded as a game records it, but for the keys of its Pokémon', () => {
    const teams = [
      [{ species: 'Pelipper', ability: 'Drizzle', moves: ['Scald'] }],
      [{ species: 'Snorlax', item: 'Leftovers', moves: ['Body Slam'] }],
    ]
    const battle = createBattle({ teams, seed: 5 })
    while (!battle.isOver) battle.step(['move 1', 'move 1'])
    const { game } = playOut(match(teams, ['human', 'human']))
    const [program, played] = [battle.recording(), exported(game)].map(({ frames }) =>
      JSON.parse(JSON.stringify(frames).replace(/"(key|who)":\d+/g, '"$1":0')),
    )
    expect(program).toEqual(played)
  })

  test('gives a recording that plays, whatever happens in it', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const dice = new Dice(Dice.stateFor(seed, 'choices'))
      const battle = createBattle({ teams: teamsFor(seed), seed })
      const pick = (side) => (battle.choices(side).length ? dice.pick(battle.choices(side)) : null)
      while (!battle.isOver) battle.step([pick(0), pick(1)])
      const { turns, outcome } = watched(battle.recording())
      expect([turns.length - 1, outcome]).toEqual([
        battle.state.turn,
        ['won', 'lost'][battle.winner],
      ])
    }
  })

  test('has its own in a copy, and none of a step that was refused', () => {
    const battle = createBattle({ teams: ['Mew\n- Pound\n- Growl', 'Mew\n- Splash'], seed: 'luck' })
    battle.step(['move 1', 'move 1'], 0.5)
    const copy = battle.copy()
    copy.step(['move 2', 'move 1'], 0.5)
    expect(() => battle.step(['move 3', 'move 1'], 0.5)).toThrow('no move 3')
    const [own, copied] = [battle, copy].map((one) => watched(one.recording()).turns)
    expect([own.length, copied.length]).toEqual([2, 3])
    expect(copied.slice(0, 2)).toEqual(own)
  })

  test('is refused if a hook keeps state of its own', () => {
    let count = 0
    const fickle = defineAbility({ name: 'Fickle', enter: (self) => void self.hurt(++count) })
    const teams = ['Mew\nAbility: Fickle\n- Pound', 'Mew\n- Pound']
    expect(() => createBattle({ teams, uses: [fickle] }).recording()).toThrow('keeps state')
  })
})

describe('reading a recording', () => {
  /** The frozen one, changed under a valid checksum. */
  function edited(from, to) {
    const frames = JSON.stringify(JSON.parse(FROZEN_RECORDING).frames)
    expect(frames).toContain(from)
    return JSON.stringify(recordingFrom(JSON.parse(frames.replace(from, to))))
  }

  test('format 1 plays, however an editor has laid it out', () => {
    const battle = read(FROZEN_RECORDING)
    expect(battle.turns.map(({ number }) => number)).toEqual([0, 1, 2, 3, 4, 5])
    expect(linesOf(battle.turns[2].events).at(-1)).toBe('Dragonite comes out for Red.')
    expect(battle.turns[3].battle.sides[0].active).toMatchObject({ terastallized: 'Fighting' })
    expect(battle.outcome).toBe('won')
    const laidOut = JSON.stringify(JSON.parse(FROZEN_RECORDING), null, 2).replaceAll('\n', '\r\n')
    expect(read(`\ufeff${laidOut}`)).toEqual(battle)
  })

  test.each([
    ['cut off', FROZEN_RECORDING.slice(0, 900)],
    ['newer version', FROZEN_RECORDING.replace('"version":1', '"version":2')],
    ['do not match its checksum', FROZEN_RECORDING.replace('Moon Kick', 'Moon Lick')],
    ['frames.0.events.1.side is not valid', edited('"sentOut","side":0', '"sentOut","side":2')],
    ['effects.0.layers is over its limit', edited('"kind":"other"', '"kind":"other","layers":1e9')],
    ['sides.1.sprite is not valid', edited('"rival"', '{"pixels":[]}')],
    [
      'frames.0.events is over its limit',
      edited('"events":[', `"events":[${'{"type":"x"},'.repeat(20_000)}`),
    ],
    ['does not begin with the start', edited('battleStarted', 'constructor')],
  ])('a refusal names the cause: %s', (cause, text) => expect(() => read(text)).toThrow(cause))

  test('an unknown event is passed over, and a line without end is cut short', () => {
    const added = `{"type":"entered"},{"type":"said","text":"${'a'.repeat(9000)}"},{"type":"sentOut"`
    const { events } = read(edited('{"type":"sentOut"', added)).turns[0]
    expect(events[1]).toEqual({ type: 'said', text: `${'a'.repeat(2000)}...` })
  })
})
