import type { Outcome } from 'tallgrass/battle'
import { type BattleContext, type Choice, type MenuContext, nameOf } from 'tallgrass/campaign'
import { speakerOf } from './shared-screen.ts'

export const FORFEIT: Choice = {
  id: 'forfeit',
  label: 'Forfeit',
  means: { type: 'open', menu: 'forfeit' },
}

export function isForfeiting(answer: string | undefined): boolean {
  return answer === FORFEIT.id || answer === 'give-up'
}

/** Asks whether the side means it, and then ends the battle. */
export function forfeit(context: MenuContext): void {
  const { fight, side, answer, ask, end } = context
  if (answer === 'give-up') end(side === fight.near ? 'lost' : 'won')
  else {
    ask(
      'Give up this battle?',
      {
        back: { label: 'Fight on', means: { type: 'back' } },
        'give-up': { label: 'Give up', irreversible: true, means: { type: 'forfeit' } },
      },
      { back: 'back', speaker: speakerOf(context) },
    )
  }
}

export function announceResult({ world, fight, say }: BattleContext, outcome: Outcome): void {
  if (outcome === 'draw') say(`Nobody has won after ${fight.turn} turns: it is a draw.`)
  else say(`${nameOf(world, outcome === 'won' ? fight.near : fight.far)} wins!`)
}
