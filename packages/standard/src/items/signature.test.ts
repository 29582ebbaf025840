import { expect, it } from 'vitest'
import { createBattle } from '../program/create-battle.ts'

it.each([
  ['Zacian', 'Behemoth Blade', 'Intrepid Sword'],
  ['Zacian-Crowned', 'Iron Head', 'Pressure'],
])('has %s with the Rusted Sword come out with %s', (species, move, ability) => {
  const paste = `${species} @ Rusted Sword\nAbility: Pressure\n- Iron Head`
  const { out } = createBattle({ teams: [paste, 'Mew\n- Splash'] }).state.sides[0]
  expect([out.form.name, out.moveAt(0).name, out.ability.name]).toEqual([
    'Zacian-Crowned',
    move,
    ability,
  ])
})
