import { Asked, playAnswers, type StandardBattle } from '@tallgrass/standard'
import type { StandardTactics } from '../tactics.ts'

/** Has each side that is asked answer, the near one by the first tactics, and plays on. */
export function playRequest(battle: StandardBattle, tactics: readonly StandardTactics[]): void {
  for (const side of battle.sides) {
    if (side.asked !== Asked.nothing) side.answer = tactics[side.index](side)
  }
  playAnswers(battle)
}
