import { Dice } from '@tallgrass/engine'
import { createBattle, type ScriptedBattle } from '../program/scripted-battle.ts'
import { sideState } from '../program/side-state.ts'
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

export interface Comparison extends Script {
  /** What differed after the last of `steps`, if anything did. */
  readonly difference?: string
  /** Each simulator's account of that step. */
  readonly logs?: readonly string[]
}

/** The next step, given what each side may choose, or undefined to stop. */
type Chooser = (options: readonly string[][], index: number) => Step | undefined

function differenceOf(ours: ScriptedBattle, theirs: Showdown): string | undefined {
  const pairs = [
    [ours.state.sides.map(sideState), theirs.states()],
    [
      [ours.choices(0), ours.choices(1)],
      [theirs.choices(0), theirs.choices(1)],
    ],
    [
      [ours.isOver, ours.winner],
      [
        theirs.battle.ended,
        theirs.battle.sides.find(({ name }) => name === theirs.battle.winner)?.n,
      ],
    ],
  ].map((pair) => pair.map((one) => JSON.stringify(one)))
  const found = pairs.find(([a, b]) => a !== b)
  return found && `Tallgrass: ${found[0]}\nShowdown:  ${found[1]}`
}

/** Plays both until they differ in state, in the choices on offer or in the winner, or speeds tie. */
function play(teams: Script['teams'], choose: Chooser): Comparison {
  const theirs = new Showdown(teams)
  const ours = createBattle({ teams, seed: 'luck' })
  const steps: Step[] = []
  let logged = 0
  while (!theirs.tied) {
    const difference = differenceOf(ours, theirs)
    if (difference) {
      const logs = [
        ours.events.map((event) => JSON.stringify(event)),
        theirs.battle.log.slice(logged),
      ]
      return { teams, steps, difference, logs: logs.map((lines) => lines.join('\n')) }
    }
    const step = ours.isOver ? undefined : choose([ours.choices(0), ours.choices(1)], steps.length)
    if (!step) break
    logged = theirs.battle.log.length
    theirs.step(step.choices, step.luck)
    if (theirs.tied) break
    steps.push(step)
    ours.step(step.choices, step.luck)
  }
  return { teams, steps }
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

/** A battle of random choices and random luck. It follows from the seed alone. */
export function compareRandom(makeTeam: TeamMaker, seed: number): Comparison {
  const dice = new Dice(Dice.stateFor(seed, 'oracle'))
  return play([makeTeam(dice), makeTeam(dice)], (options, index) => {
    if (index === MOST_STEPS) return undefined
    return {
      luck: dice.between(0, 9999) / 10_000,
      choices: options.map((own) => chooseAtRandom(dice, own)),
    }
  })
}

/** It stops early at a choice that is not on offer. */
export function compareScript({ teams, steps }: Script): Comparison {
  return play(teams, (options, index) => {
    const step = steps[index]
    const isLegal = step?.choices.every((choice, side) =>
      choice === null ? options[side].length === 0 : options[side].includes(choice),
    )
    return isLegal ? step : undefined
  })
}
