import type { Definition } from '../define/define.ts'
import { namesOf } from '../program/read-team.ts'
import { createBattle } from '../program/scripted-battle.ts'
import { type SideState, sideState } from '../program/side-state.ts'
import { type ExtraNames, readStandardTeams, type StandardSet } from '../sets/index.ts'
import { type Notify, parseLine, readScript, readStep } from './read-script.ts'

/** One line of `tallgrass simulate`'s output. */
export interface Simulation {
  readonly states: SideState[][]
  readonly error?: string
}

function readTeam(
  paste: string,
  side: number,
  extra: ExtraNames,
  notify: Notify,
): readonly StandardSet[] {
  const { teams, notices } = readStandardTeams(paste, `teams[${side}]`, extra)
  for (const notice of notices) notify(notice)
  if (teams.length > 1) notify(`teams[${side}]: only the first team of its paste plays.`)
  return teams[0].members
}

/** Makes the function that plays one line of `tallgrass simulate`'s input. That never throws. */
export function createSimulator(
  uses: readonly Definition[] = [],
): (line: string, notify: Notify) => Simulation {
  const extra = namesOf(uses)
  return (line, notify) => {
    const states: SideState[][] = []
    let place = ''
    try {
      const { teams, steps, seed } = readScript(parseLine(line), notify)
      const [near, far] = teams.map((paste, side) => readTeam(paste, side, extra, notify))
      const battle = createBattle({ teams: [near, far], seed: seed ?? 'luck', uses })
      for (const step of steps) {
        place = `Step ${states.length + 1}: `
        const { choices, luck } = readStep(step, notify)
        battle.step(choices, luck ?? undefined)
        states.push(battle.state.sides.map(sideState))
      }
      return { states }
    } catch (error) {
      return { states, error: `${place}${(error as Error).message}` }
    }
  }
}
