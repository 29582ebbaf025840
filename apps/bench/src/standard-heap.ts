import { liveMegabytes } from './measure.ts'
import { figure, type Row } from './row.ts'
import { batches } from './simulators.ts'
import { randomBattleTeams, standard } from './standard-simulators.ts'

const FEW = 50_000
const MANY = 1_000_000
const MOST_GROWTH = 1.1

export function* rows(): Generator<Row> {
  const play = batches(standard(randomBattleTeams()))
  play(FEW)
  const early = liveMegabytes()
  play(MANY - FEW)
  const late = liveMegabytes()
  // Using it afterwards keeps it from being collected.
  play(1)
  yield {
    measure: `Heap after ${figure(MANY)} Standard battles`,
    ours: `${figure(late)} MB`,
    beside: `after ${figure(FEW)}: ${figure(early)} MB`,
    ratio: `${figure(late / early)}x`,
    target: `at most ${MOST_GROWTH}x`,
    met: late / early <= MOST_GROWTH,
  }
}
