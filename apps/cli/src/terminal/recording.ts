import { battleIn, type RecordedTurn, titleOf } from '@tallgrass/battle/recording'
import type { Recording } from '@tallgrass/engine'
import { print } from '../output.ts'
import { eventLines } from './events.ts'
import { fighterLines } from './status.ts'

function turnLines({ events, battle }: RecordedTurn): string[] {
  const standing = fighterLines({ battle }, '')
  return [...eventLines(events), '', ...standing]
}

/** Prints a recorded battle as `play` showed it, without the menus. */
export function showRecording(recording: Recording): void {
  const battle = battleIn(recording)
  print(`${titleOf(battle)}, under the ${battle.start.rules} rules`, '')
  for (const turn of battle.turns) print(turnLines(turn))
  print(
    battle.outcome ? 'End of the recording.' : 'The recording stops before the end of the battle.',
  )
}
