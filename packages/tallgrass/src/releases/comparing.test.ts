import { describe, expect, test } from 'vitest'
import { firstLoss } from './first-loss.ts'
import { checkStop } from './stops.ts'

const tackle = { id: 'move-0', label: 'Tackle' }
const run = { id: 'run', label: 'Run', disabled: 'Not from a trainer.' }
const then = { text: 'Well?', choices: [tackle, run], party: [{ hp: 3 }] }

test('new wording, fields and choices are no loss', () => {
  const choices = [{ ...tackle, pp: 3 }, { id: 'hint' }, { ...run, label: 'Flee', disabled: 'No.' }]
  expect(firstLoss(then, { text: 'So?', choices, party: [{ hp: 3, max: 9 }] })).toBeUndefined()
})

test.each([
  ['.party[0].hp', { party: [{ hp: 4 }] }],
  ['.party[0].hp', { party: [{}] }],
  ['.party.length', { party: [{ hp: 3 }, { hp: 3 }] }],
  ['.choices[1]', { choices: [tackle] }],
  ['.choices[1]', { choices: [run, tackle] }],
  ['.choices[0].label', { choices: [{ ...tackle, label: 'Growl' }, run] }],
  ['.choices[0].disabled', { choices: [{ ...tackle, disabled: 'No PP.' }, run] }],
  ['.choices[1].disabled', { choices: [tackle, { id: 'run', label: 'Run' }] }],
])('a change of %s is a loss', (path, change) => {
  expect(firstLoss(then, { ...then, ...change })).toContain(`${path} was`)
})

describe('a game that a correction lists', () => {
  const corrections = { 'Roost fails': { game: 4 } }
  const check = (game, command) => () =>
    checkStop(game, command && { command, difference: 'HP' }, corrections)

  test('must stop there', () => {
    expect(check('game', 4)).not.toThrow()
    expect(check('game', 3)).toThrow(/listed at 4.*stops at command 3/)
    expect(check('game', undefined)).toThrow(/Roost fails.*plays to its end/)
  })

  test('excuses no other', () => {
    expect(check('other', undefined)).not.toThrow()
    expect(check('other', 4)).toThrow("'other': 4,")
  })
})
