import { inTurns, liveMegabytes, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'
import type { Simulator } from './simulators.ts'
import { randomBattleTeams, standard, standardShowdown } from './standard-simulators.ts'

const ROUNDS = 9
const TARGET = 250
const FEW = 50_000
const MANY = 1_000_000
const MOST_GROWTH = 1.1

/** Each call plays the next battles, and gives their turns a second, set-up included. */
function batches(simulator: Simulator): (battles: number) => number {
  let played = 0
  return (battles) => {
    let turns = 0
    const seconds = secondsFor(() => {
      for (const last = played + battles; played < last; played++) {
        simulator.setUp(played)
        turns += simulator.play()
      }
    })
    return turns / seconds
  }
}

export function* rows(): Generator<Row> {
  const teams = randomBattleTeams()
  const ours = batches(standard(teams))
  const peer = batches(standardShowdown(teams))
  // The peer has far more code to compile, and is slow until it has.
  peer(100)
  const [rate, peerRate] = inTurns(ROUNDS, [() => ours(FEW / (ROUNDS + 1)), () => peer(20)])
  yield {
    measure: 'Standard turns, Random Battle teams',
    ours: `${figure(rate)} a second`,
    beside: `@pkmn/sim: ${figure(peerRate)}`,
    ratio: `${figure(rate / peerRate)}x`,
    target: `${TARGET}x`,
    met: rate / peerRate >= TARGET,
  }
  const early = liveMegabytes()
  ours(MANY - FEW)
  const late = liveMegabytes()
  // Using them afterwards keeps them from being collected.
  ours(1)
  peer(1)
  yield {
    measure: `Heap after ${figure(MANY)} Standard battles`,
    ours: `${figure(late)} MB`,
    beside: `after ${figure(FEW)}: ${figure(early)} MB`,
    ratio: `${figure(late / early)}x`,
    target: `at most ${MOST_GROWTH}x`,
    met: late / early <= MOST_GROWTH,
  }
}
