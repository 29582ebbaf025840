import { playPairings, prepareTournament, summarise } from '@tallgrass/battle-ai'
import { Runner } from './battles.ts'
import { realTeams } from './line-ups.ts'
import { inTurns, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'
import { showdown } from './simulators.ts'

const ROUNDS = 9
const PAIRINGS = 50_000
const TARGET = 700

export function* rows(): Generator<Row> {
  const tournament = prepareTournament({ strategies: ['random', 'random'], battles: 2 ** 30 })
  const tallies: ReturnType<typeof playPairings>[] = []
  const ours = (): number => {
    const from = tallies.length * PAIRINGS
    return (
      (2 * PAIRINGS) /
      secondsFor(() => tallies.push(playPairings(tournament, from, from + PAIRINGS)))
    )
  }
  const peer = new Runner(showdown(realTeams().map((team) => team.slice(0, 1))), 150)
  // The peer has far more code to compile, and is slow until it has.
  for (let batch = 0; batch < 10; batch++) peer.rate()
  const [rate, peerRate] = inTurns(ROUNDS, [ours, () => peer.rate()])
  const { turns, battles } = summarise(tallies)
  yield {
    measure: '1v1 battles as `tournament` plays them, real move sets',
    ours: `${figure(rate)} a second, of ${(turns / battles).toFixed(1)} turns`,
    beside: `@pkmn/sim: ${figure(peerRate)}, of ${peer.meanTurns.toFixed(1)} turns`,
    ratio: `${figure(rate / peerRate)}x`,
    target: `${TARGET}x`,
    met: rate / peerRate >= TARGET,
  }
}
