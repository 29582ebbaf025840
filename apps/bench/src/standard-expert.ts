import { standardTactics } from '@tallgrass/battle-ai/standard'
import { playRequest } from '@tallgrass/battle-ai/standard/trials'
import {
  type BattleSide,
  BUILT_IN,
  buildStandard,
  createScratch,
  restart,
} from '@tallgrass/standard'
import { figure, type Row } from './row.ts'
import { randomBattleTeams } from './standard-simulators.ts'

const BATTLES = 20
const MOST_MILLISECONDS = 100

export function rows(): Row[] {
  const teams = randomBattleTeams().map((team) => team.map((set) => buildStandard(set, BUILT_IN)))
  const battle = createScratch(BUILT_IN, [6, 6])
  const expert = standardTactics('expert')
  const times: number[] = []
  // Processor time, which a busy machine does not stretch.
  const timed = (side: BattleSide): number => {
    const before = process.cpuUsage()
    const action = expert(side)
    const { user, system } = process.cpuUsage(before)
    times.push((user + system) / 1e3)
    return action
  }
  for (let index = 0; index < BATTLES; index++) {
    restart(battle, [teams[(2 * index) % teams.length], teams[(2 * index + 1) % teams.length]])
    while (!battle.field.isOver) playRequest(battle, [timed, standardTactics('normal')])
  }
  const mean = times.reduce((total, time) => total + time) / times.length
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.9)]
  return [
    {
      measure: 'A Standard `expert` decision in 6v6, 90th percentile',
      ours: `${figure(slow)} ms`,
      beside: `the mean: ${figure(mean)} ms`,
      ratio: '',
      target: `at most ${MOST_MILLISECONDS} ms`,
      met: slow <= MOST_MILLISECONDS,
    },
  ]
}
