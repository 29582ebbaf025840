import { expect, it } from 'vitest'
import type { StandardSet } from '../sets/set.ts'
import { calculatorRolls } from './calculator/calculator.ts'
import { mismatches } from './calculator/compare.ts'
import { type StandardDamageCase, standardDamageRolls } from './damage-rolls.ts'

function caseOf(move: string, attacker: Partial<StandardSet>, defender = {}): StandardDamageCase {
  const set = { species: 'Mew', moves: [move], ability: 'Run Away' }
  return {
    move,
    attacker: { set: { ...set, ...attacker } },
    defender: { set: { ...set, ...defender } },
  }
}

it('equals @smogon/calc in all 16 rolls of 1,000 cases of any set on any field', () => {
  expect(mismatches(1000, 1)).toEqual([])
})

it('takes the weather and the stages from the case, and not from an ability', () => {
  const plain = standardDamageRolls(caseOf('Fire Punch', {}))
  const given = caseOf('Fire Punch', { ability: 'Drought' }, { ability: 'Intimidate' })
  expect(standardDamageRolls(given)).toEqual(plain)
  expect(standardDamageRolls({ ...given, field: ['sun'] })[0]).toBeGreaterThan(plain[15])
})

it('changes a form as a battle would, where the calculator must be told', () => {
  const given = caseOf('Waterfall', { species: 'Wishiwashi', ability: 'Schooling' })
  const told = caseOf('Waterfall', { species: 'Wishiwashi-School', ability: 'Schooling' })
  expect(standardDamageRolls(given)).toEqual(calculatorRolls(told))
})

it('gives fixed damage that the calculator does not, and refuses a status move', () => {
  expect(standardDamageRolls(caseOf('Super Fang', {}))).toEqual(Array(16).fill(170))
  expect(() => standardDamageRolls(caseOf('Growl', {}))).toThrow('Growl is a status move')
})
