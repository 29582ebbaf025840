import { type PokemonSet, Teams } from '@pkmn/sim'
import { ABILITY_FACTS, FORMS, ITEM_FACTS, MOVE_FACTS } from '@tallgrass/dex/standard'
import { describe, expect, it } from 'vitest'
import { compareRandom } from '../oracle/compare.ts'
import { Showdown } from '../oracle/showdown.ts'
import { anyTeam, randomBattleTeam } from '../oracle/teams.ts'
import { readStandardTeams, type StandardSet } from '../sets/index.ts'
import { type Simulation, simulateLine } from './simulate.ts'

function simulate(script: unknown, notices: string[] = []): Simulation {
  return simulateLine(JSON.stringify(script), (notice) => notices.push(notice))
}

function exported(team: readonly StandardSet[]): string {
  return Teams.export(team as PokemonSet[])
}

function paste(species: string, ...moves: string[]): string {
  return [species, ...moves.map((move) => `- ${move}`)].join('\n')
}

function steps(...choices: (string | null)[][]): object[] {
  return choices.map((pair) => ({ luck: 0.5, choices: pair }))
}

const BLISSEY = paste('Blissey', 'Splash', 'Soft-Boiled')
const PAIR = [BLISSEY, BLISSEY]
const FIRST = ['move 1', 'move 1']

describe("simulate, given Showdown's pastes", () => {
  it.each([
    ['Random Battle teams', randomBattleTeam],
    ['any set on any species', anyTeam],
  ])('gives the states that Showdown does for %s', (_, makeTeam) => {
    let compared = 0
    for (let seed = 1; seed <= 6; seed++) {
      const script = compareRandom(makeTeam, seed)
      const showdown = new Showdown(script.teams)
      const states = script.steps.map(({ choices, luck }) => {
        showdown.step(choices, luck)
        return showdown.states()
      })
      expect(simulate({ teams: script.teams.map(exported), steps: script.steps })).toEqual({
        states,
      })
      compared += states.length
    }
    expect(compared).toBeGreaterThan(100)
  })

  it('reads every form, move, ability and item', () => {
    const [moves, abilities, items] = [MOVE_FACTS, ABILITY_FACTS, ITEM_FACTS].map(Object.keys)
    for (const [at, { name }] of FORMS.entries()) {
      const set = {
        species: name,
        moves: [moves[at % moves.length]],
        ability: abilities[at % abilities.length],
        item: items[at % items.length],
      }
      const { teams, notices } = readStandardTeams(exported([set]), name)
      expect([teams[0].members, notices]).toMatchObject([[set], []])
    }
  })
})

describe('a Pokémon that has no choice of move', () => {
  const sealed = [
    paste('Mew', 'Tackle', 'Splash'),
    paste('Blissey', 'Imprison', 'Tackle', 'Splash'),
  ]

  it.each([
    ['is bound', [paste('Mew', 'Splash', 'Outrage'), BLISSEY], 'move 2', ['move 1', 'move 2']],
    ['recharges', [paste('Mew', 'Splash', 'Hyper Beam'), BLISSEY], 'move 2', ['move 1']],
    ['must Struggle', [paste('Mew', 'Growl'), paste('Blissey', 'Taunt')], 'move 1', ['move 1']],
    ['has every move sealed', sealed, 'move 1', ['move 1', 'move 2', 'move 2 terastallize']],
  ])('takes what Showdown would when it %s', (_, teams, first, alike) => {
    const after = (choice: string): Simulation =>
      simulate({ teams, steps: steps([first, 'move 1'], [choice, 'move 1']) })
    expect(after('auto').states).toHaveLength(2)
    for (const choice of alike) expect(after(choice)).toEqual(after('auto'))
    expect(after('move 3').error).toContain('give "auto"')
  })

  it('takes "auto" for the only move that it may choose', () => {
    const teams = [paste('Mew @ Choice Band', 'Splash', 'Tackle'), BLISSEY]
    const after = (choice: string): Simulation =>
      simulate({ teams, steps: steps(['move 2', 'move 1'], [choice, 'move 1']) })
    expect(after('auto').states).toHaveLength(2)
    expect(after('auto')).toEqual(after('move 2'))
    expect(after('move 1').error).toContain('Mew cannot use Splash this turn')
  })
})

describe('a script', () => {
  it('plays by its seed', () => {
    const teams = [paste('Mew', 'Tackle'), BLISSEY]
    const run = (seed: number): Simulation =>
      simulate({ teams, seed, steps: Array(5).fill({ choices: FIRST }) })
    expect(run(1).states).toHaveLength(5)
    expect(run(1)).toEqual(run(1))
    expect(run(1)).not.toEqual(run(2))
  })

  it.each([
    [[], 'It must be an object'],
    [{ steps: [] }, '"teams" is missing'],
    [{ teams: [BLISSEY], steps: [] }, '"teams" must be a list of two pastes'],
    [{ teams: PAIR, steps: 3 }, '"steps" must be a list'],
    [{ teams: PAIR, steps: [], seed: -1 }, '"seed" must be a whole number'],
    [{ teams: [BLISSEY, paste('Mew', 'Takle')], steps: [] }, /^teams\[1\]:2: .*"Takle"/],
    [{ teams: PAIR, steps: steps(FIRST), seed: 1 }, 'Step 1: A battle with a seed takes no "luck"'],
  ])('is refused by field and cause: %j', (script, cause) => {
    expect(simulate(script)).toEqual({ states: [], error: expect.stringMatching(cause) })
  })

  it.each([
    [null, 'It must be an object'],
    [{ choices: FIRST }, '"luck" must be a number'],
    [{ choices: FIRST, luck: 1 }, '"luck" must be a number'],
    [{ choices: ['move 1'], luck: 0 }, '"choices" must be a list of two'],
    [{ choices: ['move 1', null], luck: 0 }, 'Side 2 must choose'],
    [{ choices: ['auto', 'move 1'], luck: 0 }, 'Side 1 .* has a move to choose'],
    [{ choices: ['move 1', 'switch 1'], luck: 0 }, 'Side 2 .* is out already'],
  ])('keeps the states before a bad step: %j', (step, cause) => {
    const { states, error } = simulate({ teams: PAIR, steps: [...steps(FIRST), step] })
    expect(states).toHaveLength(1)
    expect(error).toMatch(new RegExp(`^Step 2: ${cause}`))
  })

  it('gets a notice of what has no effect', () => {
    const notices: string[] = []
    simulate({ id: 1, teams: [paste('Venusaur-Mega', 'Tackle'), BLISSEY], steps: [] }, notices)
    expect(notices).toEqual([
      'The field "id" has no effect.',
      expect.stringContaining('Mega Evolution'),
    ])
  })
})
