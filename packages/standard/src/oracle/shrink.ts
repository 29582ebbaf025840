import type { StandardSet } from '../sets/set.ts'
import { type Comparison, compareScript } from './compare.ts'
import type { Script } from './trace.ts'

type Teams = Script['teams']

function withTeam(teams: Teams, side: number, team: readonly StandardSet[]): Teams {
  return side === 0 ? [team, teams[1]] : [teams[0], team]
}

/** Without one member. Switches to it go, and those to later members count one less. */
function withoutMember({ teams, steps }: Script, side: number, member: number): Script {
  const named = (choice: string | null): number =>
    choice?.startsWith('switch') ? Number(choice.slice(7)) - 1 : -1
  const kept = steps.filter(({ choices }) => named(choices[side]) !== member)
  return {
    teams: withTeam(teams, side, teams[side].toSpliced(member, 1)),
    steps: kept.map(({ luck, choices }) => {
      const at = named(choices[side])
      return { luck, choices: at > member ? choices.with(side, `switch ${at}`) : choices }
    }),
  }
}

/** It starts at a later step, with those who are out by then in the lead. */
function startingAt({ teams, steps }: Script, first: number): Script {
  const leads = [0, 1].map((side) => {
    const last = steps
      .slice(0, first)
      .findLast(({ choices }) => choices[side]?.startsWith('switch'))
    return last ? Number(last.choices[side]?.slice(7)) : 1
  })
  const traded = (number: number, side: number): number =>
    number === 1 ? leads[side] : number === leads[side] ? 1 : number
  const [near, far] = teams.map((team, side) => team.map((_, at) => team[traded(at + 1, side) - 1]))
  const rename = (choice: string | null, side: number): string | null =>
    choice?.startsWith('switch') ? `switch ${traded(Number(choice.slice(7)), side)}` : choice
  return {
    teams: [near, far],
    steps: steps.slice(first).map(({ luck, choices }) => ({ luck, choices: choices.map(rename) })),
  }
}

function* simplerScripts(script: Script): Generator<Script> {
  const { teams, steps } = script
  for (let first = steps.length - 1; first > 0; first--) yield startingAt(script, first)
  for (const at of steps.keys()) yield { teams, steps: steps.toSpliced(at, 1) }
  for (const [side, team] of teams.entries()) {
    for (const [member, set] of team.entries()) {
      const changed = (change: Partial<StandardSet>): Script => ({
        steps,
        teams: withTeam(teams, side, team.with(member, { ...set, ...change })),
      })
      if (team.length > 1) yield withoutMember(script, side, member)
      if (set.item) yield changed({ item: undefined })
      if (set.ability !== 'Ball Fetch') yield changed({ ability: 'Ball Fetch' })
    }
  }
}

/** The shortest script that can be found which still shows a difference. */
export function shrink(comparison: Comparison): Comparison {
  for (const script of simplerScripts(comparison)) {
    const simpler = compareScript(script)
    if (simpler.difference) return shrink(simpler)
  }
  return comparison
}
