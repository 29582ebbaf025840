import { followStandardHints } from '@tallgrass/battle-ai/standard/trials'
import { rowsFor } from './hints.ts'
import type { Row } from './row.ts'

export function* rows(): Iterable<Row> {
  // On even terms a player who follows hints is seldom likely to lose.
  yield* rowsFor('normal', [
    ...followStandardHints({ opponent: 'normal', battles: 100, seed: 1 }),
    ...followStandardHints({ opponent: 'normal', battles: 200, seed: 2, handicap: 12 }),
  ])
  yield* rowsFor('expert', [
    ...followStandardHints({ opponent: 'expert', battles: 150, seed: 1 }),
    ...followStandardHints({ opponent: 'expert', battles: 150, seed: 2, handicap: 12 }),
  ])
}
