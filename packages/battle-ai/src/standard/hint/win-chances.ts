import type { Action } from '@tallgrass/battle'
import { Asked, type BattleSide, isSwitch, legalActions } from '@tallgrass/standard'
import type { WinChance } from '../../hint/win-chances.ts'
import { viewOf } from '../knowledge/view.ts'
import { expertChoice, UNKNOWN_FOE } from '../search/expert.ts'
import type { FoeModel } from '../search/playouts.ts'
import { type Budget, type Candidate, mean, search } from '../search/search.ts'
import { habitNamed } from '../tactics.ts'
import { AGAINST_EXPERT, AGAINST_PERSON, AGAINST_QUICK, chanceAfter, type Drift } from './odds.ts'

/** More rounds for every action than the expert plays, since the worse ones are shown too. */
const BUDGET: Budget = { rounds: 16, steps: 1500 }

interface Opponent {
  readonly model: FoeModel
  readonly drift: Drift
  /** What it will answer now, if that took a search to find. */
  readonly choice?: Action
}

export function opponentOf(foe: BattleSide, strategyId: string | undefined): Opponent {
  if (strategyId === undefined) return { model: UNKNOWN_FOE, drift: AGAINST_PERSON }
  const habit = habitNamed(strategyId)
  if (habit) return { model: { first: habit, later: habit }, drift: AGAINST_QUICK }
  // Its choice would give an Illusion away.
  const isUnread = foe.asked === Asked.nothing || foe.out.disguise !== undefined
  if (isUnread) return { model: UNKNOWN_FOE, drift: AGAINST_EXPERT }
  const choice = expertChoice(viewOf(foe))
  return { model: { ...UNKNOWN_FOE, first: () => choice }, drift: AGAINST_EXPERT, choice }
}

/**
 * Both have only just come out, and the expert is leaving again. The playouts take it that it will
 * then stay, so a switch looks good. But it would leave once more, and the two would dance for ever.
 */
function isDance(side: BattleSide, { choice }: Opponent): boolean {
  const areFresh = side.battle.turn > 1 && side.out.turnsOut <= 1 && side.foe.out.turnsOut <= 1
  return side.asked === Asked.turn && areFresh && choice !== undefined && isSwitch(choice)
}

function withNoSwitchAhead(rated: readonly WinChance[]): WinChance[] {
  const most = Math.max(...rated.flatMap(({ action, chance }) => (isSwitch(action) ? [] : chance)))
  return rated.map(({ action, chance }) => ({ action, chance: Math.min(chance, most) }))
}

export function chancesAgainst(side: BattleSide, opponent: Opponent): WinChance[] {
  const { model, drift } = opponent
  const reserves = Math.min(side.able, side.foe.able) - 1
  const candidates = search(viewOf(side), model, BUDGET)
  const chancesOf = ({ endings }: Candidate): number[] =>
    endings.map((ending) => chanceAfter(ending, drift, reserves))
  const best = chancesOf(candidates[0])
  const rated = candidates.map((candidate): WinChance => {
    const own = chancesOf(candidate)
    // One that was dropped early is measured against the best in the same rounds, with the same luck.
    const gap = own.length < best.length ? mean(best.slice(0, own.length)) - mean(own) : undefined
    const chance = gap === undefined ? mean(own) : Math.max(0, mean(best) - Math.abs(gap))
    return { action: candidate.action, chance }
  })
  const shown = isDance(side, opponent) ? withNoSwitchAhead(rated) : rated
  return legalActions(side).flatMap((legal) => shown.filter(({ action }) => action === legal))
}

/**
 * The estimated chance of winning after each answer that a side may give now, in the order of
 * `legalActions`, if it follows these hints from then on. It only reads the battle, and draws no
 * roll. `opponent` is the id of the strategy that plays the other side; without one, that is a person.
 */
export function standardWinChances(side: BattleSide, opponent?: string): WinChance[] {
  if (side.battle.field.isOver || side.asked === Asked.nothing) return []
  return chancesAgainst(side, opponentOf(side.foe, opponent))
}
