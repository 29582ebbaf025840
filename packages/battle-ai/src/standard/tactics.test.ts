import { SWITCH } from '@tallgrass/battle'
import { Dice } from '@tallgrass/engine'
import {
  type BattleSide,
  createBattle,
  defineAbility,
  legalActions,
  type ScriptedBattle,
  type StandardBattle,
} from '@tallgrass/standard'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import { describe, expect, it } from 'vitest'
import { STRATEGIES } from '../strategies/registry.ts'
import { standardWinChances } from './hint/win-chances.ts'
import { STANDARD_STRATEGIES, standardTactics } from './tactics.ts'
import { battleOf, pickOf, pokemon } from './testing.ts'
import { playRequest } from './tournament/play-request.ts'

function stateOf({ fighters, sides, field, queue, dice }: StandardBattle): string {
  const rows = [...fighters, ...sides, field].map(({ row }) => row.join())
  const pokemon = fighters.map((one) => [one.hp, one.ailment, one.ailmentTurns, one.ppAt(0)])
  return JSON.stringify([rows, pokemon, queue.cells.join(), dice.state])
}

/** Hint shows any difference in what the search was given, where a choice might hide it. */
function outlookOf({ state }: ScriptedBattle): unknown {
  return [standardTactics('expert')(state.sides[0]), standardWinChances(state.sides[0])]
}

it('has every strategy that the other rules have, and says so of any other', () => {
  expect(STANDARD_STRATEGIES).toEqual(STRATEGIES.map(({ id }) => id))
  expect(() => standardTactics('sulky')).toThrow(/"sulky" cannot play the Standard rules.*normal/)
})

describe.each(STANDARD_STRATEGIES)('%s', (strategy) => {
  const tactics = standardTactics(strategy)

  it('plays a battle with legal answers, the same when asked again, and changes nothing', () => {
    const dice = new Dice(Dice.stateFor(1, strategy))
    const { state } = battleOf(randomStandardTeam(dice, 3), randomStandardTeam(dice, 4))
    const checked = (side: BattleSide): number => {
      const before = stateOf(state)
      const action = tactics(side)
      expect(legalActions(side)).toContain(action)
      expect(tactics(side)).toBe(action)
      expect(stateOf(state)).toBe(before)
      return action
    }
    while (!state.field.isOver) playRequest(state, [checked, standardTactics('normal')])
    expect(() => tactics(state.sides[0])).toThrow('Side 1 is not asked anything')
  })

  it('names a fainted Pokémon for Revival Blessing', () => {
    const team = [
      pokemon('Mew', 'Memento'),
      pokemon('Pawmot', 'Revival Blessing'),
      pokemon('Mew', 'Pound'),
    ]
    const battle = battleOf(team, [pokemon('Snorlax', 'Pound')])
    battle.step(['move 1', 'move 1'])
    battle.step(['switch 2', null])
    battle.step(['move 1', 'move 1'])
    expect(tactics(battle.state.sides[0])).toBe(SWITCH)
  })
})

describe('what is secret', () => {
  const team = [
    pokemon('Jolteon', 'U-turn, Thunderbolt, Spore'),
    pokemon('Gyarados', 'Waterfall'),
    pokemon('Golem', 'Earthquake'),
  ]
  const foes = [pokemon('Swampert', 'Surf, Thunder Punch, Counter'), pokemon('Mew', 'Psychic')]

  it("is not read: the dice, and the other side's answer", () => {
    const [one, other] = [1, 2].map((seed) => battleOf(team, foes, seed))
    other.state.sides[1].answer = SWITCH + 1
    expect(outlookOf(other)).toEqual(outlookOf(one))
  })

  it('is not read: the move that the foe has yet to make, after a U-turn', () => {
    const [first, ...others] = ['move 1', 'move 2', 'move 3'].map((choice) => {
      const battle = battleOf(team, foes)
      battle.step(['move 1', choice])
      expect(battle.choices(0)).toEqual(['switch 2', 'switch 3'])
      return outlookOf(battle)
    })
    expect(others).toEqual([first, first])
  })

  it('is not read: how long a sleep will last', () => {
    const [short, long] = [0, 2].map((turns) => {
      const battle = battleOf(team, foes)
      battle.step(['move 3', 'move 1'])
      battle.state.sides[1].out.ailmentTurns = turns
      return outlookOf(battle)
    })
    expect(short).toEqual(long)
  })

  it.each(['normal', 'expert'])('fools %s: an Illusion, until it breaks', (strategy) => {
    const zoroark = pokemon('Zoroark', 'Pound', { ability: 'Illusion' })
    const mew = pokemon('Mew', 'Psychic, Water Gun', { level: 70 })
    const battle = battleOf([mew], [zoroark, pokemon('Machamp', 'Pound')])
    expect(pickOf(strategy, battle)).toBe('Psychic')
    battle.step(['move 2', 'move 1'])
    expect(pickOf(strategy, battle)).toBe('Water Gun')
  })
})

it('has the expert switch to a Pokémon that walls the foe, where normal stays in', () => {
  const team = [pokemon('Gyarados', 'Waterfall'), pokemon('Golem', 'Earthquake')]
  const battle = battleOf(team, [
    pokemon('Jolteon', 'Thunderbolt'),
    pokemon('Camerupt', 'Earth Power'),
  ])
  expect([pickOf('normal', battle), pickOf('expert', battle)]).toEqual(['Waterfall', 'switch 2'])
})

it('has the expert make a move with a Pokémon that it has brought in, before it leaves again', () => {
  const team = [pokemon('Golem', 'Earthquake'), pokemon('Gyarados', 'Splash, Waterfall')]
  const battle = battleOf(team, [
    pokemon('Jolteon', 'Splash, Thunderbolt'),
    pokemon('Camerupt', 'Earth Power'),
  ])
  battle.step(['switch 2', 'move 1'])
  expect(pickOf('expert', battle)).toBe('Waterfall')
  battle.step(['move 1', 'move 1'])
  expect(pickOf('expert', battle)).toMatch(/^switch/)
})

it.each(['normal', 'expert'])("names an author's hook that fails as %s looks ahead", (strategy) => {
  const brittle = defineAbility({
    name: 'Brittle',
    incomingDamage() {
      throw new Error('Oops.')
    },
  })
  const mew = pokemon('Mew', 'Pound, Surf')
  const battle = createBattle({ teams: [[mew], [{ ...mew, ability: 'Brittle' }]], uses: [brittle] })
  expect(() => pickOf(strategy, battle)).toThrow('The ability "Brittle" failed. Oops.')
  expect(pickOf(strategy, battleOf([mew], [pokemon('Onix', 'Pound')]))).toBe('Surf')
})
