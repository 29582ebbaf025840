// What Showdown does with a script, written down so that our rules can be held to it many times.
import { Dice } from '@tallgrass/engine'
import type { SideState } from '../program/side-state.ts'
import type { StandardSet } from '../sets/set.ts'
import { Showdown } from './showdown.ts'
import type { TeamMaker } from './teams.ts'

export const MOST_STEPS = 100

export interface Step {
  readonly luck: number
  readonly choices: readonly (string | null)[]
}

export interface Script {
  readonly teams: readonly [readonly StandardSet[], readonly StandardSet[]]
  readonly steps: readonly Step[]
}

/** All that is compared. */
export interface Position {
  readonly states: readonly SideState[]
  readonly choices: readonly (readonly string[])[]
  readonly isOver: boolean
  readonly winner: number | undefined
}

export interface Trace extends Script {
  /** Before the first step, and after each. There are none if the leads tie in speed. */
  readonly positions: readonly Position[]
  /** Showdown's account of the way to each position. */
  readonly logs: readonly string[]
}

/** The next step, given what each side may choose, or undefined to stop. */
type Chooser = (options: Position['choices'], index: number) => Step | undefined

/** It stops before any step in which the two sides tie in speed. */
function trace(teams: Script['teams'], choose: Chooser): Trace {
  const showdown = new Showdown(teams)
  const { battle } = showdown
  const steps: Step[] = []
  const positions: Position[] = []
  const logs: string[] = []
  while (!showdown.tied) {
    const choices = [showdown.choices(0), showdown.choices(1)]
    const winner = battle.sides.find(({ name }) => name === battle.winner)?.n
    positions.push({ states: showdown.states(), choices, isOver: battle.ended, winner })
    logs.push(showdown.takeLog())
    const step = battle.ended ? undefined : choose(choices, steps.length)
    if (!step) break
    showdown.step(step.choices, step.luck)
    if (!showdown.tied) steps.push(step)
  }
  return { teams, steps, positions, logs }
}

function chooseAtRandom(dice: Dice, options: readonly string[]): string | null {
  if (options.length === 0) return null
  const kind = dice.between(1, 20)
  const fits = (choice: string): boolean =>
    kind <= 3
      ? choice.startsWith('switch')
      : !choice.startsWith('switch') && choice.endsWith('terastallize') === (kind === 4)
  const fitting = options.filter(fits)
  return dice.pick(fitting.length > 0 ? fitting : options)
}

export function randomStep(dice: Dice, options: Position['choices']): Step {
  return {
    luck: dice.between(0, 9999) / 10_000,
    choices: options.map((own) => chooseAtRandom(dice, own)),
  }
}

/** A battle of random choices and random luck. It follows from the seed alone. */
export function traceRandom(makeTeam: TeamMaker, seed: number): Trace {
  const dice = new Dice(Dice.stateFor(seed, 'oracle'))
  return trace([makeTeam(dice), makeTeam(dice)], (options, index) =>
    index === MOST_STEPS ? undefined : randomStep(dice, options),
  )
}

/** It stops early at a choice that is not on offer. */
export function traceScript({ teams, steps }: Script): Trace {
  return trace(teams, (options, index) => {
    const step = steps[index]
    const isLegal = step?.choices.every((choice, side) =>
      choice === null ? options[side].length === 0 : options[side].includes(choice),
    )
    return isLegal ? step : undefined
  })
}
