import type { BattleView, TeamProfile } from '@tallgrass/battle'
import type { Presenter } from '../play/presenter.ts'

const lastAsked = new WeakMap<Presenter, TeamProfile>()

/**
 * The team whose secrets may be on the screen. Two players see their own only while they are asked.
 * One who plays alone keeps it in view as the turn is played.
 */
export function knownTeam(presenter: Presenter, { sides }: BattleView): TeamProfile | undefined {
  const team = presenter.prompt.value?.team
  if (sides.every(({ strategy }) => !strategy)) return team
  if (team) lastAsked.set(presenter, team)
  return lastAsked.get(presenter)
}
