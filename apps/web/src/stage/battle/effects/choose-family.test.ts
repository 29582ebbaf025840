import { MOVES } from '@tallgrass/dex'
import { MOVE_FACTS } from '@tallgrass/dex/standard'
import { defineMove } from 'tallgrass/battle'
import { expect, it } from 'vitest'
import { FAMILY_EXAMPLES } from '../../../../e2e/gallery/family-examples.ts'
import { chooseFamily } from './choose-family.ts'
import { FAMILIES } from './families/index.ts'
import { authoredMovesIn, sketchMove } from './sketch-move.ts'

function familyOf(move: string) {
  const { type, category } = MOVE_FACTS[move] ?? MOVES.find(({ name }) => name === move)
  const element = typeof type === 'string' ? type : 'Normal'
  return chooseFamily(sketchMove({ move, element, style: category }))
}

it('gives every move a family, uses every family, and lets none take over', () => {
  const names = new Set([...Object.keys(MOVE_FACTS), ...MOVES.map(({ name }) => name)])
  const counts = new Map<string, number>()
  for (const family of [...names].map(familyOf)) counts.set(family, (counts.get(family) ?? 0) + 1)
  expect([...counts.keys()].sort()).toEqual(Object.keys(FAMILIES).sort())
  expect(Math.max(...counts.values()) / names.size).toBeLessThan(0.06)
})

it.each([
  ...Object.entries(FAMILY_EXAMPLES).map(([family, [move]]) => [move, family]),
  ['Hyper Beam', 'beam'],
  ['Hydro Pump', 'stream'],
  ['Fly', 'dive'],
  ['Return', 'tackle'],
  ['Fire Spin', 'vortex'],
  ['Leech Seed', 'drain'],
  ['Rock Slide', 'meteors'],
  ['Thunder Fang', 'bite'],
  ['Stealth Rock', 'hazard'],
  ['Grassy Terrain', 'field'],
])('shows %s as %s', (move, family) => {
  expect(familyOf(move)).toBe(family)
})

it.each([
  ['bite', { category: 'physical', power: 60, flags: ['contact', 'bite'] }],
  ['drain', { category: 'special', power: 60, drain: 0.5 }],
  ['barrage', { category: 'special', power: 20, hits: 3 }],
  ['wave', { category: 'special', power: 90, target: 'all foes' }],
  ['stream', { category: 'special', power: 90 }],
  ['armor', { category: 'status', target: 'self', stages: { def: 2 } }],
  ['kick', { name: 'Moon Kick', category: 'physical', power: 40 }],
])("shows an author's move as %s, by its definition", (family, facts) => {
  const definition = { name: 'Glimmerwick', type: 'Water', pp: 5, ...facts }
  const authored = authoredMovesIn([defineMove(definition)])
  const attack = { move: definition.name, element: 'Water', style: facts.category }
  expect(chooseFamily(sketchMove(attack, authored))).toBe(family)
})

it('does not take an attack for the status move of the same name', () => {
  const attack = { move: 'Charge', element: 'Normal', style: 'physical' }
  expect(chooseFamily(sketchMove(attack))).toBe('tackle')
})
