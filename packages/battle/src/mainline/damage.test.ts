import { Move as CalcMove, calculate, Pokemon } from '@smogon/calc'
import { hasTrait, MOVES, type Move, SPECIES, Trait, TYPES } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import { expect, it } from 'vitest'
import { damageRolls, describeCreature } from '../factories/dex-and-damage-reports.ts'
import { staged } from './stats.ts'

function theirs(name: string, level: number): Pokemon {
  const evs = { hp: 85, atk: 85, def: 85, spa: 85, spd: 85, spe: 85 }
  const known = name === 'Aegislash' ? 'Aegislash-Shield' : name.normalize('NFD')
  return new Pokemon(9, known, { level, evs, ability: 'No Ability', nature: 'Serious' })
}

function mismatches(moves: readonly Move[], cases: number): string[] {
  const dice = new Dice(Dice.stateFor(1, 'oracle'))
  const draw = () => ({ species: dice.pick(SPECIES).name, level: dice.between(1, 100) })
  return Array.from({ length: cases }).flatMap(() => {
    const given = { attacker: draw(), defender: draw(), move: dice.pick(moves).name, scale: 1 }
    const { damage } = calculate(
      9,
      theirs(given.attacker.species, given.attacker.level),
      theirs(given.defender.species, given.defender.level),
      new CalcMove(9, given.move),
    )
    const expected = typeof damage === 'number' ? Array(16).fill(damage) : damage
    return `${damageRolls(given)}` === `${expected}` ? [] : JSON.stringify(given)
  })
}

const single = MOVES.filter(
  (move) =>
    move.support === 'full' &&
    move.category !== 'status' &&
    move.maxHits === 1 &&
    move.critStage < 3 &&
    move.windUp.length === 0 &&
    !hasTrait(move, Trait.awkward),
)

it('equals @smogon/calc in all 16 rolls of 2,000 plain cases', () => {
  const plain = single.filter((move) => !move.powerRule && !move.fixed && !move.bonus)
  expect(plain.length).toBeGreaterThan(350)
  expect(mismatches(plain, 2000)).toEqual([])
})

it('equals @smogon/calc for variable power and damage by level too', () => {
  const variable = single.filter((move) => move.powerRule || move.bonus || move.fixed === 'level')
  expect(mismatches(variable, 500)).toEqual([])
})

it('numbers types as the engine numbers elements', () => expect(TYPES).toEqual(ELEMENTS))

it('works out stats with 31 IVs and 85 EVs', () => {
  expect(describeCreature('Charizard', 50).stats).toEqual(theirs('Charizard', 50).rawStats)
  expect(describeCreature('Shedinja', 100).stats.hp).toBe(1)
})

it('applies the scale last, 0.6 unless set, for at least 1, or 0 if immune', () => {
  const given = { attacker: { species: 6 }, defender: { species: 3 }, move: 'Flamethrower' }
  const unscaled = damageRolls({ ...given, scale: 1 })
  expect(damageRolls(given)).toEqual(unscaled.map((damage) => Math.floor((damage * 6) / 10)))
  expect(damageRolls({ ...given, scale: 0.001 })).toEqual(Array(16).fill(1))
  expect(damageRolls({ ...given, move: 'Earthquake', defender: { species: 6 } })[15]).toBe(0)
})

it('multiplies or divides a stat by 1.5, 2 and 2.5', () => {
  const stats = [-3, -2, -1, 0, 1, 2, 3].map((stage) => staged(300, stage))
  expect(stats).toEqual([120, 150, 200, 300, 450, 600, 750])
})

it('refuses what it cannot work out', () => {
  const given = { attacker: { species: 6 }, defender: { species: 3 }, move: 'Ember' }
  expect(() => damageRolls({ ...given, move: 'Growl' })).toThrow('Name an attack')
  expect(() => damageRolls({ ...given, scale: 0 })).toThrow('above 0')
  expect(() => damageRolls({ ...given, rules: 'chess' })).toThrow('Use mainline or arena')
  expect(() => damageRolls({ ...given, rules: 'arena', scale: 1 })).toThrow('no damage scale')
  expect(() => damageRolls({ ...given, attacker: { species: 6, level: 101 } })).toThrow('1 to 100')
})
