import type { Action } from '@tallgrass/battle'
import type { Playouts } from './playouts.ts'
import { T } from './tuning.ts'

const FIRST_ROUNDS = 3

/** An action, and what it has come to in each round that it was tried in. */
export interface Candidate {
  readonly action: Action
  readonly leads: number[]
}

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length
}

/** How far a candidate trails another, in standard errors, over the rounds that it had. */
function deficit(behind: Candidate, ahead: Candidate): number {
  const gaps = behind.leads.map((lead, round) => ahead.leads[round] - lead)
  const gap = mean(gaps)
  // A few rounds can agree by chance, so some scatter is taken for granted.
  const squares = gaps.reduce((total, one) => total + (one - gap) ** 2, 0.25)
  return (gap * gaps.length) / Math.sqrt(squares)
}

/** Tries every action round by round, and drops those that fall clearly behind. Best first. */
export function search(playouts: Playouts, actions: readonly Action[], habit: Action): Candidate[] {
  const all = actions.map((action): Candidate => ({ action, leads: [] }))
  const score = ({ action, leads }: Candidate): number =>
    mean(leads) + (action === habit ? T.margin / 10 : 0)
  let left = all
  for (
    let round = 0;
    round < FIRST_ROUNDS || (left.length > 1 && playouts.steps < T.steps);
    round++
  ) {
    for (const { action, leads } of left) leads.push(playouts.play(action, round))
    if (round + 1 < FIRST_ROUNDS) continue
    const [best, ...rest] = left.toSorted((a, b) => score(b) - score(a))
    const patience = 2.5 - (1.5 * playouts.steps) / T.steps
    left = [best, ...rest.filter((other) => deficit(other, best) < patience)]
  }
  return [...left, ...all.filter((one) => !left.includes(one))]
}
