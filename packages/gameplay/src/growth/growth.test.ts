import { findSpecies, movesOf } from '@tallgrass/battle/dex'
import { store } from '@tallgrass/engine'
import { giveItem, hpOf, trainerOf } from '@tallgrass/pokemon'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import evolveMove from '../fixtures/evolve-move.save.json'
import experienceLost from '../fixtures/experience-lost.save.json'
import { bench, fightOn, resume, send, setHp } from '../fixtures/test-bench.ts'
import { teamOf } from '../journey/journey.ts'
import { addPoints, earningsOf, Growth } from './experience.ts'

const GRASS = [{ type: 'wild', x: 3, y: 4 }]
const PIDGEY = { wild: { levels: [5, 5], species: [{ name: 'Pidgey', weight: 1 }], count: 0 } }

function feedCandy(test: EncounterTest): void {
  test.game.edit((world) => giveItem(world, trainerOf(world), 'rare-candy'))
  if (test.game.prompt().kind === 'bag') test.answer('back')
  send(test, 'bag', 'rare-candy', 'give-0')
}

function skipLessons(test: EncounterTest): void {
  while (test.game.prompt().kind === 'learn') test.answer('skip')
}

/** Evolves, and returns all that is then said and asked about moves. */
function lessonsOnEvolving(test: EncounterTest): string {
  skipLessons(test)
  const before = test.lines.length
  const questions = []
  test.answer(test.choices[0])
  while (test.game.prompt().kind === 'learn') {
    questions.push(test.game.prompt().text)
    test.answer('skip')
  }
  return [...test.lines.slice(before), ...questions].join('\n')
}

function movesHeld(test: EncounterTest): string[] {
  return test.game.edit((world) => movesOf(world, teamOf(world)[0]).map(({ name }) => name))
}

describe('experience', () => {
  it('goes to all who stand, most to those behind, and takes one line', () => {
    const party = { Charizard: 40, Rattata: 3, Caterpie: 3 }
    const test = bench({ party, objects: GRASS, properties: PIDGEY })
    test.game.edit((world) => setHp(world, teamOf(world)[2], 0))
    test.answer('east')
    fightOn(test)
    const [fighter, benched, fainted] = test.game.view().trainer.party
    expect(fighter.growth).toBeGreaterThan(0)
    expect([fighter.level, benched.level, fainted.level]).toEqual([40, 4, 3])
    expect(fainted).toMatchObject({ hp: 0, growth: 0 })
    expect(test.lines.filter((line) => line.includes('experience'))).toHaveLength(1)
    expect(test.events).toContainEqual({ type: 'sounded', sound: 'level-up' })
    expect(test.events.filter(({ type }) => type === 'levelled')).toHaveLength(1)
  })

  it('is kept by one that beats two foes and faints to the third', () => {
    const test = resume(experienceLost)
    test.answer('east')
    while (test.game.prompt().kind !== 'battle') test.answer(test.choices[0])
    while (test.game.prompt().kind === 'battle') {
      test.reload()
      test.answer(test.choices[0])
    }
    const pikachu = test.game.edit((world) => {
      const [first] = teamOf(world)
      const magikarp = { species: findSpecies('Magikarp'), level: 18 }
      const due = earningsOf(world, first, [magikarp, magikarp], true)
      return { hp: hpOf(world, first), points: store(world, Growth).points[first], due }
    })
    expect(pikachu.due).toBeGreaterThan(0)
    expect(pikachu).toMatchObject({ hp: 0, points: pikachu.due })
  })
})

describe('evolution', () => {
  it.each([
    ['Charmander', 16, 'Charmeleon'],
    ['Charmeleon', 36, 'Charizard'],
  ])('comes to %s at %i and not before', (species, level, form) => {
    const test = bench({ party: { [species]: level - 2 } })
    feedCandy(test)
    skipLessons(test)
    expect(test.game.prompt().kind).toBe('bag')
    feedCandy(test)
    skipLessons(test)
    const events = test.answer(test.choices[0])
    expect(events).toContainEqual(expect.objectContaining({ type: 'evolved' }))
    expect(test.game.view().trainer.party).toMatchObject([{ name: form, level }])
  })

  it("offers the new form's moves of that level", () => {
    const test = resume(evolveMove)
    send(test, 'bag', 'rare-candy', 'give-0')
    expect(lessonsOnEvolving(test)).toMatch(/Air Cutter.*Scary Face|Scary Face.*Air Cutter/s)
  })

  it('offers them when that level is passed on the way to a higher one', () => {
    const test = resume(evolveMove)
    test.game.edit((world) => addPoints(world, teamOf(world)[0], 2000))
    test.answer('east')
    expect(test.game.view().trainer.party[0].level).toBe(23)
    expect(lessonsOnEvolving(test)).toContain('Air Cutter')
  })

  it('can be refused, and is offered again a level later', () => {
    const test = bench({ party: { Charmander: 15 } })
    feedCandy(test)
    skipLessons(test)
    send(test, 'refuse', 'back', 'east')
    expect(test.game.prompt().kind).toBe('map')
    feedCandy(test)
    skipLessons(test)
    expect(test.choices).toEqual(['evolve-5', 'refuse'])
  })

  it('offers every branch, and keeps a nickname', () => {
    const test = bench({ party: { Eevee: 24 } })
    send(test, 'party', 'member-0', 'nickname')
    test.answer({ text: 'Pip' })
    send(test, 'list', 'back')
    feedCandy(test)
    skipLessons(test)
    expect(test.choices).toHaveLength(8 + 1)
    test.reload()
    test.answer('evolve-197')
    expect(test.game.view().trainer.party).toMatchObject([{ name: 'Pip', species: 197 }])
  })
})

describe('a new move', () => {
  it('takes a free slot unasked', () => {
    const test = bench({ party: { Magikarp: 14 } })
    feedCandy(test)
    expect(movesHeld(test)).toContain('Tackle')
    expect(test.game.prompt().kind).toBe('bag')
  })

  it('replaces the move that the player picks, or none', () => {
    for (const choice of ['forget-2', 'skip']) {
      const test = bench({ party: { Charizard: 23 } })
      const before = movesHeld(test)
      feedCandy(test)
      expect(test.game.prompt().text).toContain('Flamethrower')
      test.answer(choice)
      expect(movesHeld(test)).toEqual(choice === 'skip' ? before : before.with(2, 'Flamethrower'))
    }
  })
})
