import type { Definition } from '../define/define.ts'
import { createBattle } from '../program/create-battle.ts'
import type { ScriptedBattle } from '../program/scripted-battle.ts'
import { type SideState, sideState } from '../program/side-state.ts'
import { type Notify, parseLine, readScript, readStep } from './read-script.ts'

/** One line of `tallgrass simulate`'s output. */
export interface Simulation {
  readonly states: SideState[][]
  readonly error?: string
}

/** Plays one line of `tallgrass simulate`'s input, and never throws. `onStart` is handed its battle. */
export function simulateLine(
  line: string,
  notify: Notify,
  uses: readonly Definition[] = [],
  onStart?: (battle: ScriptedBattle) => void,
): Simulation {
  const states: SideState[][] = []
  let place = ''
  try {
    const { teams, steps, seed } = readScript(parseLine(line), notify)
    const battle = createBattle({ teams, seed: seed ?? 'luck', uses })
    onStart?.(battle)
    for (const notice of battle.notices) notify(notice)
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
