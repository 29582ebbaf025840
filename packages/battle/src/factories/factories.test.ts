import { findMove, findSpecies, MOVES, SPECIES, TYPES } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import { MOVE_SLOTS, viewPokemon } from '@tallgrass/pokemon'
import { findStrategy } from 'tallgrass/battle'
import { describe, expect, it } from 'vitest'
import { arena } from '../arena/rules.ts'
import { advance } from '../core/advance.ts'
import { randomStrategy } from '../core/strategy.ts'
import { mainline } from '../mainline/rules.ts'
import { testFight } from '../testing/test-fight.ts'
import { buildSet, ID_BITS } from './build.ts'
import { census, describeCreature } from './dex-and-damage-reports.ts'
import { cure, growInto, movesOf, restorePp } from './growth.ts'
import { createScratchBattle, restart } from './scratch-battle.ts'
import {
  boosterSet,
  capabilitiesOf,
  elementStarterSet,
  fitSet,
  healerSet,
  levelBand,
  STARTER_ELEMENTS,
  speciesSet,
  starterSet,
  starterSpecies,
  wildSet,
} from './sets.ts'

const dice = (): Dice => new Dice(Dice.stateFor(1, 'factories'))

describe('the best four', () => {
  it('give capabilities by the moves held', () => {
    expect(describeCreature('Bulbasaur', 26).capabilities).not.toContain('heal')
    expect(describeCreature('Bulbasaur', 27).capabilities).toContain('heal')
    expect(describeCreature('Hatterene', 100).capabilities).toEqual(['heal', 'boost', 'guard'])
  })

  it('price accuracy in, and put another type second', () => {
    const { fight, a, b } = testFight(mainline, 'Charizard: Inferno, Flamethrower', 'Mew')
    const [inferno, flamethrower] = [0, 1].map((slot) => mainline.expectedDamage(fight, a, b, slot))
    expect(inferno).toBeLessThan(flamethrower)
    const { moves } = speciesSet(mainline, 'Charizard', 100)
    expect(moves.slice(0, 2).map((name) => TYPES[findMove(name).type])).toEqual(['Fire', 'Flying'])
  })

  it('hold an awkward attack only for want of another', () => {
    const held = SPECIES.flatMap(({ number }) => speciesSet(mainline, number, 100).moves)
    const awkward = [
      'Explosion',
      'Last Resort',
      'Dream Eater',
      'Belch',
      'Focus Punch',
      'Future Sight',
    ]
    expect(held.filter((name) => awkward.includes(name))).toEqual([])
    expect(speciesSet(mainline, 'Wobbuffet', 50).moves).toContain('Counter')
  })

  it('are counted by the census', () => {
    const counts = census()
    const both = SPECIES.map(({ number }) => describeCreature(number, 100).capabilities.join())
    expect(counts.healAndBoost).toBe(both.filter((list) => list.startsWith('heal,boost')).length)
    expect(counts.twoOrMoreCapabilityMoves).toBeGreaterThan(counts.healAndBoost)
    expect(counts.gainCapability).toBeGreaterThan(0)
  })
})

describe('factories', () => {
  it('know the starter lines of every generation', () => {
    expect(starterSet(mainline, { generation: 1, element: 'Fire' }, 5).species).toBe('Charmander')
    expect(starterSet(mainline, { generation: 6, element: 'Fire' }, 5).species).toBe('Fennekin')
    for (let generation = 1; generation <= 9; generation++) {
      for (const element of STARTER_ELEMENTS) {
        const last = starterSpecies({ generation, element, form: 'final' })
        expect([last.generation, TYPES[last.types[0]]]).toEqual([generation, element])
        expect(last.previous).toBe(starterSpecies({ generation, element, form: 'evolved' }).number)
      }
    }
    expect(() => starterSpecies({ generation: 10, element: 'Fire' })).toThrow('from 1 to 9')
    expect(describeCreature(elementStarterSet(arena, 'Water', dice()).species).types[0]).toBe(
      'Water',
    )
  })

  it("roll a level inside the form's band", () => {
    expect([4, 5, 6].map((number) => levelBand(findSpecies(number)))).toEqual([
      { min: 1, max: 15 },
      { min: 16, max: 35 },
      { min: 36, max: 100 },
    ])
    const rolls = dice()
    for (let i = 0; i < 200; i++) {
      const { species, level } = wildSet(mainline, rolls)
      const { min, max } = levelBand(findSpecies(species))
      expect(level >= min && level <= max).toBe(true)
    }
  })

  it('make healers and boosters at 50, and name the first level that works', () => {
    expect(healerSet(mainline, 'evolved')).toMatchObject({ species: 'Blissey', level: 50 })
    expect(capabilitiesOf(boosterSet(mainline))).toContain('boost')
    expect(() => boosterSet(mainline, 'base', 47)).toThrow('Use level 48')
    expect(() => healerSet(mainline, 'base', 1)).toThrow(/cannot heal at level 1. Use level \d+/)
  })

  it('fit a set to a rule set, and say what changed', () => {
    const fitted = fitSet(arena, { species: 'Mew', level: 50, moves: ['Fly', 'Surf'] })
    expect(fitted.set.moves).toEqual(['Surf'])
    expect(fitted.notices).toEqual([expect.stringContaining('Fly is not offered')])
  })
})

it('a Pokémon grows, and is restored', () => {
  const { fight, turn, lost, ailment, a } = testFight(mainline, 'Charmeleon: Growl', 'Mew: Nuzzle')
  const { world } = fight
  turn(0)
  turn(0, 0)
  const missing = lost(a)
  growInto(world, mainline, a, 51, findSpecies('Charizard'))
  expect(viewPokemon(world, a)).toMatchObject({ name: 'Charizard', elements: ['Fire', 'Flying'] })
  expect([lost(a), fight.hp.max[a]]).toEqual([missing, describeCreature(6, 51).stats.hp])
  expect(movesOf(world, a).map(({ name }) => name)).toEqual(['Growl'])
  restorePp(world, a)
  cure(world, a)
  expect([fight.moves.pp[a * MOVE_SLOTS], ailment(a)]).toEqual([40, undefined])
})

describe.each([mainline, arena])('under $name', (rules) => {
  it.each([5, 50, 100])('every species finishes a battle at level %i', (level) => {
    const builds = SPECIES.map(({ number }) => buildSet(rules, speciesSet(rules, number, level)))
    const scratch = createScratchBattle(rules, 1, level)
    const { fight } = scratch
    for (const build of builds) {
      restart(scratch, [build], [fight.dice.pick(builds)])
      advance(fight, randomStrategy, findStrategy('normal'))
      expect(fight.loser, build.name).not.toBe(0)
      expect(fight.hp.hp[fight.party.first[fight.loser]]).toBe(0)
    }
  })
})

it('a build carries every move and its PP, and leaves none of the last one behind', () => {
  const scratch = createScratchBattle(arena)
  const { id, pp, count } = scratch.fight.moves
  const [fighter] = scratch.near
  const row = (column) => [...column.slice(fighter * MOVE_SLOTS, (fighter + 1) * MOVE_SLOTS)]
  expect(Math.max(...MOVES.map((move) => move.id))).toBeLessThan(2 ** ID_BITS)
  // Arena adds Struggle to four status moves, which makes five.
  for (const moves of [['Harden', 'Growl', 'Leer', 'Agility'], ['Malignant Chain']]) {
    const build = buildSet(arena, { species: 'Mew', level: 50, moves })
    restart(scratch, [build], [build])
    const padded = (key) => Array.from({ length: MOVE_SLOTS }, (_, i) => build.moves[i]?.[key] ?? 0)
    expect(count[fighter]).toBe(moves.length === 4 ? 5 : 1)
    expect([row(id), row(pp)]).toEqual([padded('id'), padded('pp')])
  }
})
