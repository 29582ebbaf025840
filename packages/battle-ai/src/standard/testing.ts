import {
  createBattle,
  isSwitch,
  moveFor,
  type ScriptedBattle,
  type StandardSet,
  writeChoice,
} from '@tallgrass/standard'
import { standardTactics } from './tactics.ts'

/** `moves` are parted by commas. It has no ability unless given. */
export function pokemon(species: string, moves: string, rest?: Partial<StandardSet>): StandardSet {
  return { species, moves: moves.split(', '), ability: 'No Ability', ...rest }
}

export function battleOf(near: StandardSet[], far: StandardSet[], seed = 1): ScriptedBattle {
  return createBattle({ teams: [near, far], seed })
}

/** What a strategy picks for the near side: the name of a move, or `switch N`. */
export function pickOf(strategy: string, { state }: ScriptedBattle): string {
  const [side] = state.sides
  const action = standardTactics(strategy)(side)
  return isSwitch(action) ? writeChoice(action) : moveFor(side.out, action).name
}
