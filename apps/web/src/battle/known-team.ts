import type { BattleView, Profile, SideIndex, TeamProfile } from '@tallgrass/battle'
import type { Presenter } from '../play/presenter.ts'

const lastAsked = new WeakMap<Presenter, TeamProfile>()

/**
 * The team whose secrets may be on the screen. Two players see their own only while they are asked.
 * One who plays alone keeps it in view as the turn is played.
 */
export function knownTeam(presenter: Presenter, battle: BattleView): TeamProfile | undefined {
  const team = presenter.prompt.value?.team
  if (!battle.effects || battle.sides.every(({ strategy }) => !strategy)) return team
  if (team) lastAsked.set(presenter, team)
  return lastAsked.get(presenter)
}

/** The secrets of a side's Pokémon that is out, if that side's team is the known one. */
export function profileAt(
  team: TeamProfile | undefined,
  { sides }: BattleView,
  side: SideIndex,
): Profile | undefined {
  const key = sides[side].active?.key
  if (team?.side !== side || key === undefined) return undefined
  const { members } = team
  return members.find(({ shownAs }) => shownAs === key) ?? members.find((one) => one.key === key)
}

/** Rules without levels state their damage in HP, so there even a computer's Pokémon shows numbers. */
export function showsExactHp({ sides }: BattleView, side: SideIndex): boolean {
  return side === 0 || !sides[side].strategy || !sides[side].active?.level
}
