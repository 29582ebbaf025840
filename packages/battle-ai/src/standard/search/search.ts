import type { Action } from '@tallgrass/battle'
import { legalActions } from '@tallgrass/standard'
import type { View } from '../knowledge/view.ts'
import { type Ending, type FoeModel, Playouts } from './playouts.ts'

/** Where the playouts can hardly tell two actions apart, the habit's own stands. */
const HABITS_HEAD_START = 0.05
/** Standard errors by which an action may trail and stay in: at first, and as the work runs out. */
const FIRST_PATIENCE = 3
const LAST_PATIENCE = 1
/** A few rounds can agree by chance, so this much squared scatter is taken for granted. */
const LEAST_SCATTER = 0.25

/** Work is counted and never timed, so that every machine decides alike. */
export interface Budget {
  /** Every action is tried so many times. */
  readonly rounds: number
  /** No further round begins once so many requests have been answered in playouts. */
  readonly steps: number
}

/** An action, and what it has come to in each round that it was tried in. */
export interface Candidate {
  readonly action: Action
  readonly endings: Ending[]
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length
}

/** How far a candidate trails another, in standard errors. */
function deficit(behind: Candidate, ahead: Candidate): number {
  const gaps = behind.endings.map(({ lead }, round) => ahead.endings[round].lead - lead)
  const gap = mean(gaps)
  const squares = gaps.reduce((total, one) => total + (one - gap) ** 2, LEAST_SCATTER)
  return (gap * gaps.length) / Math.sqrt(squares)
}

/** What an action is marked down by, in whole Pokémon. With `Infinity` it is not tried. */
export type Reluctance = (action: Action) => number

/** Tries every action round by round, and drops those that fall clearly behind. The best is first. */
export function search(
  view: View,
  foe: FoeModel,
  budget: Budget,
  reluctance: Reluctance = () => 0,
): Candidate[] {
  const playouts = new Playouts(view, foe)
  const habit = playouts.habitOf(view.side)
  const all = legalActions(view.side)
    .filter((action) => action === habit || reluctance(action) < Infinity)
    .map((action): Candidate => ({ action, endings: [] }))
  const favour = (action: Action): number =>
    action === habit ? HABITS_HEAD_START : -reluctance(action)
  const score = ({ action, endings }: Candidate): number =>
    mean(endings.map(({ lead }) => lead)) + favour(action)
  let left = all
  for (let round = 0; ; round++) {
    for (const { action, endings } of left) endings.push(playouts.play(action, round))
    if (round + 1 < budget.rounds) continue
    const spent = playouts.steps / budget.steps
    const patience = FIRST_PATIENCE + (LAST_PATIENCE - FIRST_PATIENCE) * spent
    const best = left.reduce((most, one) => (score(one) > score(most) ? one : most))
    left = left.filter((other) => other === best || deficit(other, best) < patience)
    if (left.length === 1 || spent >= 1) return [best, ...all.filter((other) => other !== best)]
  }
}
