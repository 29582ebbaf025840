import { TERRAIN, terrainOf } from '@tallgrass/areas'
import { SPRITE_NAMES, THEMES } from '@tallgrass/art'
import { findRules, speciesSet } from '@tallgrass/battle/dex'
import { findStrategy, strategyProblem } from '@tallgrass/battle-ai'
import { findSpecies, TYPES } from '@tallgrass/dex'
import { createGame, findArea } from '@tallgrass/overworld'
import { describe, expect, test } from 'vitest'
import { adventure } from '../../src/adventure.ts'
import {
  ADVENTURE_AREAS,
  arrivalOf,
  blockedCorridors,
  faultsOf,
  sitesOfType,
  Walk,
} from '../fixtures/walk.ts'
import { type AdventureSite, GOALS } from './index.ts'

const SITES = ADVENTURE_AREAS.flatMap(({ objects }) => objects)
const GYMS = ADVENTURE_AREAS.flatMap((area) => sitesOfType(area, 'gym'))

/** Every site that can be walked to from home with so many badges. */
function sitesInReach(badges: number): Set<AdventureSite> {
  const reached = new Set<AdventureSite>()
  const arrivals = [arrivalOf(ADVENTURE_AREAS[0].id)]
  for (const { area, cell } of arrivals) {
    const closed = sitesOfType(area, 'guard').filter(({ properties }) => properties.badges > badges)
    const walk = new Walk(area, cell, closed)
    for (const site of area.objects.filter((one) => !reached.has(one) && walk.reaches(one))) {
      reached.add(site)
      if (site.type !== 'exit') continue
      const arrival = arrivalOf(site.properties.to)
      if (ADVENTURE_AREAS.includes(arrival.area)) arrivals.push(arrival)
    }
  }
  return reached
}

describe.each(ADVENTURE_AREAS)('$name', (area) => {
  test('is a rectangle of known terrain, at least 40 cells a side', () => {
    expect(Math.min(area.width, area.height)).toBeGreaterThanOrEqual(40)
    expect(area.terrain.filter((row) => row.length !== area.width)).toEqual([])
    expect([...area.terrain.join('')].filter((symbol) => !TERRAIN[symbol])).toEqual([])
    expect(THEMES).toHaveProperty(area.theme)
  })

  test('has everything in reach, no trap, and only species of the dex', () => {
    expect(faultsOf(area)).toEqual([])
  })

  test('has a border two cells thick, broken only by its exits', () => {
    const exits = sitesOfType(area, 'exit')
    const gaps = area.terrain.flatMap((row, y) =>
      [...row].flatMap((symbol, x) => {
        const inBorder = Math.min(x, y, area.width - 1 - x, area.height - 1 - y) < 2
        const byExit = exits.some((exit) => Math.abs(exit.x - x) + Math.abs(exit.y - y) <= 1)
        return inBorder && !byExit && !TERRAIN[symbol].blocks ? { x, y } : []
      }),
    )
    expect(gaps).toEqual([])
  })

  test('has nobody who can walk into a corridor and close it', () => {
    expect(blockedCorridors(area)).toEqual([])
  })

  test('has walls under its decor, but for the doors, and nowhere else', () => {
    const doors = area.objects.filter(({ type }) => ['hospital', 'shop', 'home'].includes(type))
    area.terrain.forEach((row, y) => {
      const walls = [...row].map((_, x) => {
        const covered = area.decor?.some(
          (at) => x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height,
        )
        return covered && !doors.some((door) => door.x === x && door.y === y) ? 'X' : ' '
      })
      expect(row.replace(/[^X]/g, ' ')).toBe(walls.join(''))
    })
  })

  test('has exits that arrive beside an exit which leads back', () => {
    for (const { properties } of sitesOfType(area, 'exit')) {
      const { area: target, cell } = arrivalOf(properties.to)
      const { x, y } = cell
      const gaps = sitesOfType(target, 'exit')
        .filter((back) => arrivalOf(back.properties.to).area.id === area.id)
        .map((back) => Math.abs(back.x - x) + Math.abs(back.y - y))
      expect(Math.min(...gaps)).toBe(1)
      expect(TERRAIN[terrainOf(target, { x, y }) ?? 'X'].blocks).toBeUndefined()
    }
  })

  test('has somewhere to heal, or is next to an area that has', () => {
    const near = [
      area,
      ...sitesOfType(area, 'exit').map((exit) => arrivalOf(exit.properties.to).area),
    ]
    const types = near.flatMap(({ objects }) => objects.map(({ type }) => type))
    expect(types.includes('hospital') || types.includes('home')).toBe(true)
  })
})

describe('the story', () => {
  test.each([0, 1, 2, 3, 4, 5])(
    'with %i badges, guards open the next goal and no later one',
    (badges) => {
      const reached = [...sitesInReach(badges)]
      const gyms = reached.flatMap((site) => (site.type === 'gym' ? site.properties.badge : []))
      expect(gyms.sort()).toEqual([0, 1, 2, 3].slice(0, badges + 1))
      expect(reached.some(({ type }) => type === 'champion')).toBe(badges >= 4)
      const frontier = reached.some(
        (site) => site.type === 'exit' && site.properties.to === 'frontier-1',
      )
      expect(frontier).toBe(badges === 5)
      expect(GOALS[badges]).toBeTruthy()
    },
  )

  test('a champion can walk to every site', () => {
    expect(sitesInReach(5).size).toBe(SITES.length)
  })

  test('each guard stands in the only way to an exit', () => {
    for (const area of ADVENTURE_AREAS) {
      for (const guard of sitesOfType(area, 'guard')) {
        const walk = new Walk(area, area.start, [guard])
        expect(
          sitesOfType(area, 'exit').some((exit) => !walk.reaches(exit)),
          guard.properties.name,
        ).toBe(true)
        expect(walk.traps()).toBe(0)
      }
    }
  })

  test.each(GYMS)(
    '$properties.name has a team that fits the element and the strategy',
    ({ properties }) => {
      const rules = findRules(properties.rules)
      const sets = properties.team.map(({ species, level }) => speciesSet(rules, species, level))
      expect(strategyProblem(findStrategy(properties.strategy), sets)).toBeUndefined()
      for (const { species } of sets) {
        expect(findSpecies(species).types.map((type) => TYPES[type])).toContain(properties.element)
      }
    },
  )

  test('only the third gym plays by the Arena rules', () => {
    expect(GYMS.map(({ properties }) => properties.rules)).toEqual([
      'mainline',
      'mainline',
      'arena',
      'mainline',
    ])
  })

  test('the rival is met four times, in order', () => {
    const meetings = ADVENTURE_AREAS.flatMap((area) => sitesOfType(area, 'rematch'))
    expect(meetings.map(({ properties }) => properties.meeting)).toEqual([0, 1, 2, 3])
  })

  test('every encounter of the kit has a place', () => {
    const kit = ['fishing-spot', 'safari', 'trader', 'day-care', 'rival', 'roamer']
    expect(SITES.map(({ type }) => type)).toEqual(expect.arrayContaining(kit))
  })
})

test('sprites are those of the art', () => {
  const sprites = SITES.flatMap(
    ({ properties }) => ('sprite' in properties && properties.sprite) || [],
  )
  expect(SPRITE_NAMES).toEqual(expect.arrayContaining(sprites))
})

test.each(['nowhere', 'frontier-0', 'frontier-01', 'frontier-1.5', 'frontier-'])(
  'the id %s is refused by name',
  (id) => {
    const game = createGame({ campaign: adventure, seed: 1 })
    expect(() => game.edit((world) => findArea(world, id))).toThrow(
      `Adventure has no area "${id}".`,
    )
  },
)
