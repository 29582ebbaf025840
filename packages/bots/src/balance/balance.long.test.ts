import { adventure } from '@tallgrass/campaigns'
import { describe, expect, it } from 'vitest'
import { autoplay } from '../autoplay/autoplay.ts'
import { random } from '../autoplay/random.ts'
import { type JourneyReport, type Leg, measureJourney } from './measure-journey.ts'

/** More than one also prints the table in docs/adventure.md. */
const JOURNEYS = Number(process.env.JOURNEYS ?? 1)
const LEGS = ['Gym 1', 'Gym 2', 'Gym 3', 'Gym 4', 'Champion']
const MOST_GRINDING = 10
const NO_TIME_LIMIT = 0

function legTable(reports: readonly JourneyReport[]): object[] {
  return LEGS.map((name, index) => {
    const legs: Leg[] = reports.flatMap(({ legs }) => legs[index] ?? [])
    const mean = (key: keyof Leg): string =>
      (legs.reduce((sum, leg) => sum + leg[key], 0) / legs.length).toFixed(1)
    return {
      name,
      'party level': mean('level'),
      'first try': legs.filter(({ tries }) => tries === 1).length,
      'wild battles': mean('wildBattles'),
      'longest grind': Math.max(...legs.map(({ longestGrind }) => longestGrind)),
    }
  })
}

describe('Adventure', { timeout: NO_TIME_LIMIT }, () => {
  it('is won by the competent bot without grinding', () => {
    const reports = Array.from({ length: JOURNEYS }, (_, seed) => measureJourney(seed))
    const won = reports.filter(({ outcome }) => outcome === 'won')
    const grinds = reports.flatMap(({ legs }) => legs.map(({ longestGrind }) => longestGrind))
    if (JOURNEYS > 1) {
      const commands = reports.reduce((sum, report) => sum + report.commands, 0) / JOURNEYS
      console.log(`Won ${won.length} of ${JOURNEYS}, in a mean of ${Math.round(commands)} commands`)
      console.table(legTable(reports))
    }
    expect(reports.flatMap(({ fault }) => fault?.reason ?? [])).toEqual([])
    expect(new Set(reports.map(({ starter }) => starter)).size).toBe(Math.min(JOURNEYS, 27))
    expect(won.length / JOURNEYS).toBeGreaterThanOrEqual(0.9)
    expect(Math.max(...grinds)).toBeLessThanOrEqual(MOST_GRINDING)
  })

  it('never strands the random bot', () => {
    const totals = autoplay({ campaign: adventure, policy: random, seed: 0, games: 2, steps: 1000 })
    expect(totals).toMatchObject({ games: 2, stuck: 0, errors: 0, lost: 0 })
    expect(totals.encounters['wild-pokemon']).toBeGreaterThan(0)
  })
})
