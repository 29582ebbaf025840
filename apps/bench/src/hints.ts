import { comparePromises, followHints, type HintedBattle } from '@tallgrass/battle-ai'
import type { Row } from './row.ts'

const MOST_POINTS_APART = 10
const SIX_ON_SIX = { team: 6, level: 50 }

const OUTLOOKS = {
  'likely wins': (promise: number): boolean => promise >= 0.5,
  'likely losses': (promise: number): boolean => promise < 0.5,
}

export function* rowsFor(opponent: string, battles: readonly HintedBattle[]): Iterable<Row> {
  for (const [outlook, fits] of Object.entries(OUTLOOKS)) {
    const comparisons = {
      'first hint': comparePromises(battles, (promise, index) => index === 0 && fits(promise)),
      'every hint': comparePromises(battles, fits),
    }
    for (const [which, { battles, hints, promised, won }] of Object.entries(comparisons)) {
      const gap = Math.abs(promised - won)
      yield {
        measure: `\`${opponent}\`, ${outlook}, ${which} (${hints} in ${battles} battles)`,
        ours: `${promised.toFixed(1)}% promised`,
        beside: `${won.toFixed(1)}% won`,
        ratio: `${gap.toFixed(1)} points`,
        target: `at most ${MOST_POINTS_APART}`,
        met: gap <= MOST_POINTS_APART,
      }
    }
  }
}

export function* rows(): Iterable<Row> {
  // On even terms a player who follows hints is seldom likely to lose to `normal`.
  yield* rowsFor('normal', [
    ...followHints({ ...SIX_ON_SIX, opponent: 'normal', battles: 80, seed: 1 }),
    ...followHints({ ...SIX_ON_SIX, opponent: 'normal', battles: 120, seed: 2, ownLevel: 42 }),
  ])
  yield* rowsFor(
    'expert',
    followHints({ ...SIX_ON_SIX, opponent: 'expert', battles: 200, seed: 1 }),
  )
}
