import { inTurns } from './measure.ts'
import { figure, type Row } from './row.ts'
import { batches } from './simulators.ts'
import { randomBattleTeams, standard, standardShowdown } from './standard-simulators.ts'

const ROUNDS = 9
const TARGET = 250

export function* rows(): Generator<Row> {
  const teams = randomBattleTeams()
  const ours = batches(standard(teams))
  const peer = batches(standardShowdown(teams))
  // Both are slow until they have been compiled.
  ours(5000)
  peer(100)
  const [rate, peerRate] = inTurns(ROUNDS, [() => ours(5000), () => peer(20)])
  yield {
    measure: 'Standard turns, Random Battle teams',
    ours: `${figure(rate)} a second`,
    beside: `@pkmn/sim: ${figure(peerRate)}`,
    ratio: `${figure(rate / peerRate)}x`,
    target: `${TARGET}x`,
    met: rate / peerRate >= TARGET,
  }
}
