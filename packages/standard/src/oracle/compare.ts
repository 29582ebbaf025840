import { createBattle } from '../program/create-battle.ts'
import type { ScriptedBattle } from '../program/scripted-battle.ts'
import { sideState } from '../program/side-state.ts'
import type { TeamMaker } from './teams.ts'
import { type Position, type Script, type Trace, traceRandom, traceScript } from './trace.ts'

export interface Comparison extends Script {
  /** What differed after the last of `steps`, if anything did. */
  readonly difference?: string
  /** Each simulator's account of that step. */
  readonly logs?: readonly string[]
}

export function positionOf(battle: ScriptedBattle): Position {
  return {
    states: battle.state.sides.map(sideState),
    choices: [battle.choices(0), battle.choices(1)],
    isOver: battle.isOver,
    winner: battle.winner,
  }
}

function differenceOf(ours: ScriptedBattle, theirs: Position): string | undefined {
  const position = positionOf(ours)
  for (const key of Object.keys(position) as (keyof Position)[]) {
    const [own, other] = [position[key], theirs[key]].map((part) => JSON.stringify(part))
    if (own !== other) return `Tallgrass: ${own}\nShowdown:  ${other}`
  }
  return undefined
}

/** Plays a trace's steps until the state, the choices on offer or the winner differ from it. */
export function compare({ teams, steps, positions, logs }: Trace): Comparison {
  const ours = createBattle({ teams, seed: 'luck' })
  for (const [index, position] of positions.entries()) {
    if (index > 0) ours.step(steps[index - 1].choices, steps[index - 1].luck)
    const difference = differenceOf(ours, position)
    if (!difference) continue
    const events = ours.events.map((event) => JSON.stringify(event)).join('\n')
    return { teams, steps: steps.slice(0, index), difference, logs: [events, logs[index]] }
  }
  return { teams, steps }
}

export function compareRandom(makeTeam: TeamMaker, seed: number): Comparison {
  return compare(traceRandom(makeTeam, seed))
}

export function compareScript(script: Script): Comparison {
  return compare(traceScript(script))
}
