import { Dice } from '@tallgrass/engine'
import { describe, expect, it } from 'vitest'
import { BUILT_IN } from '../built-in.ts'
import { anyTeam } from '../oracle/teams.ts'
import { createBattle } from '../program/create-battle.ts'
import type { StandardSet } from '../sets/set.ts'
import { ACTED } from './acted.ts'
import { CONDITIONS } from './conditions.ts'
import { type BattleNames, type StandardEvent, wordEvent } from './index.ts'

type Teams = readonly [readonly StandardSet[], readonly StandardSet[]]

function namesIn(teams: Teams): BattleNames {
  return {
    pokemon: ({ side, member }) => teams[side][member].nickname ?? teams[side][member].species,
    trainer: (side) => ['Ash', 'Robin'][side],
  }
}

function randomBattle(seed: number): { events: StandardEvent[]; names: BattleNames } {
  const dice = new Dice(Dice.stateFor(seed, 'words'))
  const teams = [anyTeam(dice), anyTeam(dice)] as const
  const battle = createBattle({ teams, seed })
  const events = [...battle.events]
  while (!battle.isOver && battle.state.turn < 60) {
    const options = [battle.choices(0), battle.choices(1)]
    events.push(...battle.step(options.map((own) => (own.length > 0 ? dice.pick(own) : null))))
  }
  return { events, names: namesIn(teams) }
}

/** The lines of the opening and the first turn, in which each uses its first move. */
function firstTurn(near: StandardSet, far: StandardSet): string[] {
  const teams = [[near], [far]] as const
  const battle = createBattle({ teams, seed: 'luck' })
  const events = [...battle.events, ...battle.step(['move 1', 'move 1'], 0.5)]
  return events.map((event) => wordEvent(event, namesIn(teams))).filter(Boolean)
}

const IDLE: StandardSet = { species: 'Slowpoke', ability: 'No Ability', moves: ['Splash'] }

describe('the words for Standard events', () => {
  it('tell a turn', () => {
    const gyarados = { species: 'Gyarados', ability: 'Intimidate', moves: ['Dragon Dance'] }
    const pikachu = { species: 'Pikachu', item: 'Life Orb', moves: ['Nuzzle'] }
    expect(firstTurn(pikachu, gyarados)).toMatchInlineSnapshot(`
      [
        "Pikachu comes out for Ash.",
        "Gyarados comes out for Robin.",
        "Robin's Gyarados's Intimidate lowers Pikachu's Attack by a stage.",
        "Turn 1",
        "Pikachu uses Nuzzle.",
        "The hit finds a weakness!",
        "Robin's Gyarados loses 21% of its HP.",
        "Robin's Gyarados goes numb with paralysis.",
        "Pikachu loses 10% of its HP to its Life Orb.",
        "Robin's Gyarados uses Dragon Dance.",
        "Robin's Gyarados's Attack goes up by a stage.",
        "Robin's Gyarados's Speed goes up by a stage.",
        "Turn 2",
      ]
    `)
  })

  it('give one reason for a move that does nothing', () => {
    const after = (move: string, far = IDLE): string[] =>
      firstTurn({ species: 'Mew', moves: [move] }, far).slice(4, -3)
    expect(after('Thunder Wave', { ...IDLE, ability: 'Limber' })).toEqual([
      "Robin's Slowpoke is protected by its Limber.",
    ])
    expect(after('Growl', { ...IDLE, ability: 'Clear Body' })).toEqual([
      "Robin's Slowpoke's Clear Body keeps its Attack from falling.",
    ])
    expect(after('Moonlight')).toEqual(['Nothing comes of it.'])
    expect(after('Burn Up')).toEqual(['Nothing comes of it.'])
  })

  it('have a start and an end for just the conditions that are not secret', () => {
    const told = BUILT_IN.conditions.all.filter(({ details }) => !details.secret)
    expect(Object.keys(CONDITIONS).sort()).toEqual(told.map(({ name }) => name).sort())
  })

  it('leave no event of 250 random battles unworded', () => {
    const mayBeSilent = ['struck', 'ended', 'stopped', 'blocked']
    const faults = new Set<string>()
    for (let seed = 1; seed <= 250; seed++) {
      const { events, names } = randomBattle(seed)
      for (const event of events) {
        const text = wordEvent(event, names)
        const isSound = /^[A-Z].*[.!\d]$/.test(text) && !/undefined|NaN|something|[{}]/.test(text)
        const isGeneral = event.type === 'acted' && !((event.because?.name ?? '') in ACTED)
        if (isGeneral || !(isSound || (text === '' && mayBeSilent.includes(event.type))))
          faults.add(`${event.type} ${event.because?.name}: ${text}`)
      }
    }
    expect([...faults]).toEqual([])
  })

  it("word an author's effects, whatever they and the Pokémon are called", () => {
    const names = { pokemon: () => '{who} $&', trainer: () => 'Robin' }
    const who = { side: 0, member: 0 } as const
    const because = { kind: 'ability', name: 'constructor', holder: who } as const
    const events: StandardEvent[] = [
      { type: 'acted', who, because, detail: 3 },
      { type: 'began', who, condition: 'soaked', because },
      { type: 'ended', side: 1, condition: 'toString' },
      { type: 'said', text: 'It says {who}.' },
    ]
    expect(events.map((event) => wordEvent(event, names))).toEqual([
      "{who} $&'s constructor takes effect: 3.",
      'The effect "soaked" begins on {who} $&, because of its constructor.',
      'The effect "toString" on Robin\'s side ends.',
      'It says {who}.',
    ])
  })
})
