import { advance, type Tactics } from '@tallgrass/battle'
import { buildSet, createScratchBattle, mainline, restart } from '@tallgrass/battle/dex'
import { expertStrategy, normalStrategy } from '@tallgrass/battle-ai'
import { farIndex, nearIndex, realTeams } from './line-ups.ts'
import { secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'

const BATTLES = 8

export function rows(): Row[] {
  const teams = realTeams().map((team) => team.map((set) => buildSet(mainline, set)))
  const scratch = createScratchBattle(mainline, 6)
  const times: number[] = []
  const timed: Tactics = {
    ...expertStrategy,
    choose(fight, side) {
      let action = 0
      const seconds = secondsFor(() => {
        action = expertStrategy.choose(fight, side)
      })
      times.push(seconds * 1e3)
      return action
    },
  }
  for (let battle = 0; battle < BATTLES; battle++) {
    restart(scratch, teams[nearIndex(battle)], teams[farIndex(battle)])
    advance(scratch.fight, timed, normalStrategy)
  }
  const mean = times.reduce((total, time) => total + time) / times.length
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.9)]
  return [
    {
      measure: 'An `expert` decision in 6v6, 90th percentile',
      ours: `${figure(slow)} ms`,
      beside: `the mean: ${figure(mean)} ms`,
      ratio: '',
    },
  ]
}
