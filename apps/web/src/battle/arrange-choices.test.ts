import type { Choice } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { arrange, startingChoice } from './arrange-choices.ts'

const BACK: Choice = { id: 'back', label: 'Back' }

function move(action: number, disabled?: string): Choice {
  return {
    id: `move-${action}`,
    label: `Move ${action}`,
    disabled,
    means: { type: 'move', action },
  }
}

function member(key: number, hp: number): Choice {
  const pokemon = { key, name: 'Pip', species: 1, elements: [], hp, max: 10 }
  return { id: `send-${key}`, label: 'Pip', pokemon, irreversible: hp === 0 }
}

test('a fifth move stands beside the grid, and has the cursor if no other is open', () => {
  const spent = [0, 1, 2, 3].map((slot) => move(slot, 'No PP left'))
  const arrangement = arrange({ choices: [...spent, move(4), { id: 'run', label: 'Run' }] })
  expect(arrangement.entries).toEqual(spent)
  expect(arrangement.actions.map(({ id }) => id)).toEqual(['move-4', 'run'])
  expect(startingChoice(arrangement, 'Move 2')?.id).toBe('move-4')
})

test('the pages and Back stand beside a list of items, however short', () => {
  const next: Choice = { id: 'next', label: 'Next page', means: { type: 'page', by: 1 } }
  const potion = { id: 'potion', label: 'Potion x2', item: 'potion' }
  expect(arrange({ choices: [potion, next, BACK], back: 'back' })).toMatchObject({
    layout: 'list',
    entries: [potion],
    actions: [next, BACK],
  })
})

test('the cursor returns to a Pokémon, unless it has fainted since', () => {
  const party = arrange({ choices: [member(1, 0), member(2, 5), member(3, 5), BACK], back: 'back' })
  expect(startingChoice(party, '3')?.id).toBe('send-3')
  expect(startingChoice(party, '1')?.id).toBe('send-2')
})
