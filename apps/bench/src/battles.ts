import { mainline, mainlineAt } from '@tallgrass/battle/dex'
import { plainTeams, realTeams } from './line-ups.ts'
import { inTurns, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'
import { type Simulator, showdown, tallgrass } from './simulators.ts'

const ROUNDS = 9
const TARGET = 1000

/** Plays batches of battles on one simulator, and keeps count. */
export class Runner {
  private readonly simulator: Simulator
  private readonly batch: number
  private battles = 0
  private turns = 0

  constructor(simulator: Simulator, batch: number) {
    this.simulator = simulator
    this.batch = batch
  }

  get meanTurns(): number {
    return this.turns / this.battles
  }

  /** Battles a second, set-up included. */
  rate(): number {
    const seconds = secondsFor(() => {
      for (let i = 0; i < this.batch; i++) {
        this.simulator.setUp(this.battles++)
        this.turns += this.simulator.play()
      }
    })
    return this.batch / seconds
  }

  /** Battles a second, less the time that as many set-ups take by themselves. */
  rateWithoutSetUp(): number {
    const setUps = secondsFor(() => {
      for (let i = 0; i < this.batch; i++) this.simulator.setUp(this.battles + i)
    })
    return this.batch / (this.batch / this.rate() - setUps)
  }
}

function compare(
  measure: string,
  ours: Runner,
  peer: Runner,
  how: 'rate' | 'rateWithoutSetUp',
  target?: number,
): Row {
  const [rate, peerRate] = inTurns(ROUNDS, [() => ours[how](), () => peer[how]()])
  return {
    measure,
    ours: `${figure(rate)} a second, of ${ours.meanTurns.toFixed(1)} turns`,
    beside: `@pkmn/sim: ${figure(peerRate)}, of ${peer.meanTurns.toFixed(1)} turns`,
    ratio: `${figure(rate / peerRate)}x`,
    ...(target && { target: `${figure(target)}x`, met: rate / peerRate >= target }),
  }
}

export function* rows(): Generator<Row> {
  const plain = plainTeams()
  const ours = new Runner(tallgrass(mainline, plain), 100_000)
  const peer = new Runner(showdown(plain), 150)
  // The peer has far more code to compile, and is slow until it has.
  for (let batch = 0; batch < 10; batch++) peer.rate()
  yield compare('1v1 battles, set-up included', ours, peer, 'rate', TARGET)
  yield compare('1v1 battles, set-up excluded', ours, peer, 'rateWithoutSetUp')
  const unscaled = new Runner(tallgrass(mainlineAt(1), plain), 100_000)
  yield compare("1v1 battles at the games' damage, set-up included", unscaled, peer, 'rate')
  const real = realTeams()
  const teams = new Runner(tallgrass(mainline, real), 8000)
  yield compare('6v6 battles, real move sets', teams, new Runner(showdown(real), 20), 'rate')
}
