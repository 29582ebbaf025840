// An effect is seen to act where a battle goes otherwise without it, and as in Showdown with it.
import { Dice } from '@tallgrass/engine'
import { BUILT_IN } from '../../built-in.ts'
import { Catalogue, type Entry } from '../../define/catalogue.ts'
import { type Definition, defineAbility } from '../../define/define.ts'
import { buildStandard } from '../../program/build.ts'
import { ScriptedBattle } from '../../program/scripted-battle.ts'
import type { StandardSet } from '../../sets/set.ts'
import { type Comparison, compare, positionOf } from '../compare.ts'
import { randomStep, type Script, type Step, traceScript } from '../trace.ts'
import { BLANK, blanksFor } from './blank.ts'
import { NEEDS, type Need } from './needs.ts'
import { teamsFor } from './stage.ts'

export const TRIES = 300
const MOST_STEPS = 30
const FLINGER: Need = { own: { moves: ['Fling'] } }

function open(teams: readonly Script['teams'][number][], catalogue: Catalogue): ScriptedBattle {
  return ScriptedBattle.open({
    catalogue,
    teams: teams.map((team) => team.map((set) => buildStandard(set, catalogue))),
    seed: 'luck',
    conditions: [],
    trainers: ['Near', 'Far'],
    notices: [],
  })
}

function blanked(set: StandardSet, { kind, name }: Entry): StandardSet {
  if (kind === 'move')
    return { ...set, moves: set.moves.map((one) => (one === name ? BLANK : one)) }
  return set[kind as 'item' | 'ability'] === name ? { ...set, [kind]: BLANK } : set
}

/** An ability loses its hooks as well, since a change of form can bring it in. */
function catalogueWithout(entry: Entry, blank: Definition): Catalogue {
  const { kind, name } = entry
  const hollow =
    kind === 'ability' ? defineAbility({ name, flags: entry.details.flags }) : undefined
  const entries = BUILT_IN.entries.map((one) => (one === entry && hollow ? hollow.defines : one))
  return new Catalogue([...entries, blank.defines])
}

/** Random steps, until each of the other battles has gone otherwise than the real one. */
function stepsToDiffer(
  real: ScriptedBattle,
  others: ScriptedBattle[],
  dice: Dice,
): Step[] | undefined {
  const steps: Step[] = []
  for (let alike = others; ; ) {
    const position = JSON.stringify(positionOf(real))
    alike = alike.filter((other) => JSON.stringify(positionOf(other)) === position)
    if (alike.length === 0) return steps
    if (real.isOver || steps.length === MOST_STEPS) return undefined
    const step = randomStep(dice, [real.choices(0), real.choices(1)])
    for (const battle of [real, ...alike]) battle.step(step.choices, step.luck)
    steps.push(step)
  }
}

/**
 * A battle in which it acts, compared with Showdown's. There is none if it never acts.
 * For an item, being thrown with Fling counts only if `isFlung`.
 */
export function findWitness(entry: Entry, isFlung = false): Comparison | undefined {
  const catalogues = blanksFor(entry, isFlung).map((blank) => catalogueWithout(entry, blank))
  const dice = new Dice(Dice.stateFor(1, `${entry.kind} ${entry.name}`))
  for (let tries = 0; tries < TRIES; tries++) {
    const teams = teamsFor(entry, isFlung ? FLINGER : (NEEDS[entry.name] ?? {}), dice)
    const without = teams.map((team) => team.map((set) => blanked(set, entry)))
    const others = catalogues.map((catalogue) => open(without, catalogue))
    const steps = stepsToDiffer(open(teams, BUILT_IN), others, dice)
    if (!steps) continue
    const trace = traceScript({ teams, steps })
    const comparison = compare(trace)
    // A tie in speed ends the trace early.
    if (comparison.difference || trace.positions.length > steps.length) return comparison
  }
  return undefined
}
