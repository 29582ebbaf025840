import { findRules, fitSet, speciesSet } from '@tallgrass/battle/dex'
import { answer } from '@tallgrass/engine/testing'
import { matchOptions } from '@tallgrass/gameplay'
import { describe, expect, test } from 'vitest'
import { createGame, loadGame } from '../src/games.ts'

function start(
  rules,
  strategies,
  teams = [
    ['Charizard', 'Snorlax'],
    ['Venusaur', 'Gengar'],
  ],
) {
  const sides = teams.map((team, index) => ({
    name: `Player ${index + 1}`,
    strategy: strategies[index],
    team: team.map((species) => speciesSet(findRules(rules), species, 50)),
  }))
  return createGame({ campaign: 'duel', seed: 3, options: matchOptions({ rules, sides }) })
}

const firstChoice = (game) => game.prompt().choices.find(({ disabled }) => !disabled).id

describe.each(['mainline', 'arena'])('under %s', (rules) => {
  test('a rematch restores the very same Pokémon, across a save at every prompt', () => {
    let game = start(rules, ['human', 'normal'])
    const withoutKeys = () =>
      JSON.stringify([game.view().battle, game.prompt()], (key, value) =>
        key === 'key' ? undefined : value,
      )
    const opening = withoutKeys()
    while (game.prompt().kind !== 'rematch') {
      answer(game, firstChoice(game))
      game = loadGame(game.save())
    }
    answer(game, 'rematch')
    expect(withoutKeys()).toBe(opening)
  })

  test('the second player sees the same whatever the first has chosen', () => {
    const seen = ['move-0', 'move-1'].map((choice) => {
      const game = start(rules, ['human', 'human'])
      return [
        answer(game, choice),
        game.prompt(),
        answer(game, 'ready'),
        game.prompt(),
        game.view(),
      ]
    })
    expect(seen[0]).toEqual(seen[1])
    expect(seen[0][3].speaker).toBe('Player 2')
  })

  test('two machines play it out before the first prompt', () => {
    const game = start(rules, ['normal', 'random'])
    expect(game.opening.at(-1).type).toBe('battleEnded')
    answer(game, 'done')
    expect(game.view().over).toBe(true)
  })
})

test('after a double knockout neither replacement comes out until both are chosen', () => {
  const rules = findRules('mainline')
  const team = ['Electrode', 'Snorlax', 'Gengar'].map((species) => speciesSet(rules, species, 50))
  team[0] = fitSet(rules, { species: 'Electrode', level: 50, moves: ['Explosion'] }).set
  const frail = [speciesSet(rules, 'Pichu', 5), ...team.slice(1)]
  const sides = [team, frail].map((team, i) => ({ name: `P${i + 1}`, strategy: 'human', team }))
  const seen = Object.entries({ 'switch-1': 'Snorlax', 'switch-2': 'Gengar' }).map(([id, name]) => {
    let game = createGame({
      campaign: 'duel',
      seed: 3,
      options: matchOptions({ rules: rules.id, sides }),
    })
    for (const choice of ['move-0', 'ready', 'move-0']) answer(game, choice)
    const events = answer(game, id)
    game = loadGame(game.save())
    const page = { events, prompt: game.prompt(), view: game.view() }
    answer(game, 'switch-2')
    expect(game.view().battle.sides.map(({ active }) => active.name)).toEqual([name, 'Gengar'])
    expect(game.prompt()).toMatchObject({ speaker: 'P1', text: expect.stringContaining(name) })
    return page
  })
  expect(seen[0]).toEqual(seen[1])
  expect(seen[0].prompt).toMatchObject({ speaker: 'P2', handOver: true })
})

test('whoever forfeits loses', () => {
  const game = start('mainline', ['human', 'human'])
  for (const choice of ['move-0', 'ready', 'forfeit', 'give-up']) answer(game, choice)
  expect(game.prompt().text).toContain('goes to Player 1')
})

test('a strategy that the team cannot use is refused by its missing capability', () => {
  expect(() => start('mainline', ['human', 'defensive'], [['Pikachu'], ['Magikarp']])).toThrow(
    /Magikarp .* no heal move/,
  )
})
