import { ABILITY_FACTS, FORMS, ITEM_FACTS, MOVE_FACTS, NATURES } from '@tallgrass/dex/standard'
import { learnableBy } from '@tallgrass/dex/standard/learnsets'
import { Dice } from '@tallgrass/engine'
import { expect, it } from 'vitest'
import { formNamed, readStandardTeams, writeStandardTeams } from '../index.ts'
import { randomStandardTeam, sensibleSet } from './index.ts'

const diceFor = (seed) => new Dice(Dice.stateFor(seed, 'teams'))
const teams = Array.from({ length: 100 }, (_, seed) => randomStandardTeam(diceFor(seed)))
const sets = teams.flat()
const attacksIn = ({ moves }) =>
  moves.map((name) => MOVE_FACTS[name]).filter(({ category }) => category !== 'status')

it('depends only on the dice', () => {
  expect(randomStandardTeam(diceFor(7))).toEqual(teams[7])
  expect(randomStandardTeam(diceFor(7), 2)).toEqual(teams[7].slice(0, 2))
  expect(() => randomStandardTeam(diceFor(7), 7)).toThrow('1 to 6 Pokémon, not 7')
})

it('takes six fully evolved species, with four moves each', () => {
  for (const team of teams) {
    expect(new Set(team.map(({ species }) => formNamed(species).species)).size).toBe(6)
  }
  expect(
    sets.filter(({ species, moves }) => formNamed(species).canEvolve || new Set(moves).size !== 4),
  ).toEqual([])
})

it('gives any form only what it has in the games', () => {
  const dice = diceFor(1)
  const wrong = FORMS.filter((form) => {
    const { moves, ability, item, nature } = sensibleSet(form, dice)
    const learnable = learnableBy(form)
    const hasMoves = moves.length > 0 && moves.every((move) => learnable.includes(move))
    const hasAbility = form.abilities.includes(ability) && ability in ABILITY_FACTS
    return !(hasMoves && hasAbility && nature && item in ITEM_FACTS && item === (form.item ?? item))
  })
  expect(wrong.map(({ name }) => name)).toEqual([])
})

it('knows what is learned by machine, from an earlier form, and by one form alone', () => {
  expect(learnableBy(formNamed('Rotom-Wash'))).toEqual(
    expect.arrayContaining(['Hydro Pump', 'Volt Switch']),
  )
  expect(learnableBy(formNamed('Rotom-Heat'))).not.toContain('Hydro Pump')
  expect(learnableBy(formNamed('Breloom'))).toContain('Spore')
  expect(learnableBy(formNamed('Ninetales-Alola'))).not.toContain('Flamethrower')
})

it('never lowers a stat that it attacks with, or locks itself into a status move', () => {
  const wrong = sets.filter((set) => {
    const { lowers } = NATURES.find(({ name }) => name === set.nature)
    const attacks = attacksIn(set)
    const isHampered = attacks.some(
      ({ category }) => lowers === (category === 'physical' ? 'atk' : 'spa'),
    )
    return (
      isHampered || attacks.length === 0 || (/^Choice|Vest$/.test(set.item) && attacks.length < 4)
    )
  })
  expect(wrong).toEqual([])
})

it('nearly always has an attack of its own type', () => {
  const typed = sets.filter((set) =>
    attacksIn(set).some(({ type }) => formNamed(set.species).types.includes(type)),
  )
  expect(typed.length / sets.length).toBeGreaterThan(0.97)
})

it('gives the weak a higher level', () => {
  const levelOf = (name) => sensibleSet(formNamed(name), diceFor(1)).level
  expect(levelOf('Luvdisc')).toBeGreaterThan(levelOf('Arcanine') + 10)
  expect(levelOf('Arcanine')).toBeGreaterThan(levelOf('Mewtwo') + 5)
})

it('survives a paste', () => {
  const read = readStandardTeams(
    writeStandardTeams(teams.map((members) => ({ name: '', members }))),
    'f',
  )
  const withoutNone = sets.map((set) => (set.gender === 'N' ? { ...set, gender: undefined } : set))
  expect(read.teams.flatMap(({ members }) => members)).toEqual(withoutNone)
})
