import {
  beginFight,
  CLASSIC_SPECIES,
  classicRules,
  createFight,
  SWITCH,
  spawnClassic,
} from '@tallgrass/battle'
import { mainline } from '@tallgrass/battle/dex'
import { testFight } from '@tallgrass/battle/testing'
import { createWorld, spawn } from '@tallgrass/engine'
import { joinParty } from '@tallgrass/pokemon'
import { expect, it } from 'vitest'
import { winChances } from '../hint/win-chances.ts'
import { readPosition } from './battle-state.ts'
import { Simulation } from './simulation.ts'

const habitIn = ({ fight }) => new Simulation(readPosition(fight, fight.near)).habit

it('meets a new foe with whoever beats it most cheaply, and then stays in', () => {
  const d = testFight(
    mainline,
    'Golem: Growl, Earthquake; Venusaur: Energy Ball',
    'Starmie: Surf, Harden',
  )
  expect(habitIn(d)).toBe(SWITCH + 1)
  d.turn(0, 1)
  expect(habitIn(d)).toBe(1)
})

it('heals when low, unless the foe hits harder than that is worth', () => {
  const habits = ['Magikarp: Tackle', 'Zapdos: Thunder'].map((foe) => {
    const d = testFight(mainline, 'Starmie: Surf, Recover', foe)
    d.fight.hp.hp[d.a] = 30
    return habitIn(d)
  })
  expect(habits).toEqual([1, 0])
})

it('boosts when safe, and only the stat that it attacks with', () => {
  expect(habitIn(testFight(mainline, 'Mew: Surf, Nasty Plot', 'Magikarp: Tackle'))).toBe(1)
  expect(habitIn(testFight(mainline, 'Mew: Surf, Swords Dance', 'Magikarp: Tackle'))).toBe(0)
  expect(habitIn(testFight(mainline, 'Mew: Surf, Nasty Plot', 'Gengar: Shadow Ball'))).toBe(0)
})

it('has the same habit whatever was searched before', () => {
  const d = testFight(mainline, 'Mew: Growl, Harden, Leer, Tail Whip', 'Magikarp: Tackle')
  expect(new Set(Array.from({ length: 12 }, () => habitIn(d))).size).toBe(1)
})

it("rates Classic's attacks too", () => {
  const world = createWorld({ seed: 1 })
  const sides = [spawn(world), spawn(world)]
  const charmanders = sides.map((side) => {
    const pokemon = spawnClassic(world, CLASSIC_SPECIES[0], 20)
    joinParty(world, side, pokemon)
    return pokemon
  })
  const fight = createFight(world, classicRules, ...sides)
  beginFight(fight)
  fight.hp.hp[charmanders[0]] = 1
  fight.hp.hp[charmanders[1]] = 3
  const [slam, tackle, , ember] = winChances(fight, fight.near).map(({ chance }) => chance)
  // Slam (0-5) and Tackle (2-3) end it half of the time, and Ember (0-3) a quarter. Otherwise only
  // a reply of 0 damage gives another turn, and no reply does that more than one time in four.
  for (const [chance, atOnce] of [
    [slam, 0.5],
    [tackle, 0.5],
    [ember, 0.25],
  ]) {
    expect(chance).toBeGreaterThan(atOnce - 0.02)
    expect(chance).toBeLessThan(atOnce + (1 - atOnce) / 4)
  }
})

it('charges no turn for a change of Pokémon in Classic', () => {
  const world = createWorld({ seed: 1 })
  const [near, far] = [spawn(world), spawn(world)]
  const [charmander, , squirtle] = CLASSIC_SPECIES
  joinParty(world, near, spawnClassic(world, charmander, 1))
  joinParty(world, near, spawnClassic(world, squirtle, 1))
  joinParty(world, far, spawnClassic(world, charmander, 4))
  const fight = createFight(world, classicRules, near, far)
  beginFight(fight)
  const switches = winChances(fight, near).filter(({ action }) => action >= SWITCH)
  // Water Gun deals 4 at the least, and a single hit would have felled Squirtle first.
  expect(switches).toMatchObject([{ action: SWITCH }, { action: SWITCH + 1, chance: 1 }])
})
