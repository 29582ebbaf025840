import { DEVIATIONS, type Deviation } from './deviations.ts'
import type { Choice, Player, Script, SideState } from './script.ts'
import { ShowdownPlayer } from './showdown-player.ts'
import { TallgrassPlayer } from './tallgrass-player.ts'

export interface Comparison {
  /** How many turns both simulators played alike. */
  readonly turns: number
  /** The first difference, with all that is needed to play it again. */
  readonly difference?: string
  /** What Showdown said of the battle. */
  readonly log: string
}

const SIDES = [0, 1]

function statesOf(player: Player): SideState[] {
  return SIDES.map((side) => player.state(side))
}

function differences(ours: readonly SideState[], theirs: readonly SideState[]): string[] {
  return SIDES.flatMap((side) =>
    (Object.keys(ours[side]) as (keyof SideState)[])
      .filter((key) => String(ours[side][key]) !== String(theirs[side][key]))
      .map((key) => `side ${side + 1} ${key}: ${ours[side][key]}, not ${theirs[side][key]}`),
  )
}

function mustReplace({ active, choices }: SideState): boolean {
  return active === 0 && choices.length > 0
}

/** Plays a script on both simulators, up to its end, a speed tie or the first difference. */
export function compare(script: Script, deviations: readonly Deviation[] = DEVIATIONS): Comparison {
  const ours = new TallgrassPlayer(script)
  const theirs = new ShowdownPlayer(script, deviations)
  let states = statesOf(ours)
  let found = differences(states, statesOf(theirs))
  let turns = 0

  function step(luck: number, wishes: readonly Choice[]): void {
    const choices = states.map(({ choices: open }, side) =>
      open.includes(wishes[side]) ? wishes[side] : open.at(0),
    )
    ours.step(luck, choices)
    theirs.step(luck, choices)
    states = statesOf(ours)
    found = theirs.tied ? [] : differences(states, statesOf(theirs))
  }

  const goesOn = (): boolean => found.length === 0 && !theirs.tied
  for (const { luck, wishes } of script.turns) {
    if (goesOn() && states.some(mustReplace)) step(luck, wishes)
    if (!goesOn() || states.some(({ lost }) => lost)) break
    step(luck, wishes)
    if (goesOn()) turns++
  }
  if (found.length === 0) return { turns, log: theirs.log }
  const played = JSON.stringify({ ...script, turns: script.turns.slice(0, turns + 1) })
  return { turns, log: theirs.log, difference: `${found.join('; ')} in ${played}` }
}
