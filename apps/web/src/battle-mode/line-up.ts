import {
  type DexRules,
  findRules,
  fitSet,
  lookUpSpecies,
  MAX_LEVEL,
  type PokemonSet,
  SPECIES,
  speciesSet,
} from '@tallgrass/battle/dex'
import { canPlay, DEFAULT_STRATEGY, findStrategy, strategyProblem } from '@tallgrass/battle-ai'
import { HUMAN, type MatchOptions } from '@tallgrass/campaigns/manifests'
import type { Dice } from '@tallgrass/engine'
import * as v from 'valibot'
import { remembered } from '../storage/remembered.ts'

export const STANDARD = 'standard'

const level = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LEVEL))

/** Only an imported Pokémon has moves, a level or a nickname of its own. */
const pickSchema = v.object({
  species: v.pipe(
    v.string(),
    v.check((name) => lookUpSpecies(name) !== undefined),
  ),
  level: v.optional(level),
  moves: v.optional(v.array(v.string())),
  nickname: v.optional(v.string()),
})

/** An empty place is filled at random when the battle starts. */
const team = v.fallback(v.array(v.fallback(v.nullable(pickSchema), null)), [])

const schema = v.object({
  rules: v.fallback(v.picklist([STANDARD, 'mainline', 'arena']), STANDARD),
  opponent: v.fallback(v.string(), DEFAULT_STRATEGY.id),
  level: v.fallback(level, 50),
  size: v.fallback(v.picklist([1, 3, 6]), 3),
  teams: v.fallback(v.tuple([team, team]), [[], []]),
})

export type TeamPick = v.InferOutput<typeof pickSchema>
export type LineUp = v.InferOutput<typeof schema>
export type TeamIndex = 0 | 1

export const lineUp = remembered('tallgrass-battle', schema)

export function changeLineUp(change: Partial<LineUp>): void {
  lineUp.update((latest) => ({ ...latest, ...change }))
}

/** The rules that `teams`, `size` and `level` are for. Standard keeps teams of its own. */
export function dexRulesOf({ rules }: LineUp): DexRules {
  return findRules(rules === STANDARD ? 'mainline' : rules)
}

function changeTeam(
  index: TeamIndex,
  change: (picks: (TeamPick | null)[]) => (TeamPick | null)[],
): void {
  lineUp.update((latest) => {
    const [near, far] = latest.teams
    return { ...latest, teams: index === 0 ? [change(near), far] : [near, change(far)] }
  })
}

export function setTeam(index: TeamIndex, picks: (TeamPick | null)[]): void {
  changeTeam(index, () => picks)
}

/** The places in play. Picks beyond the team size are kept, for when it grows again. */
export function placesOf({ teams, size }: LineUp, index: TeamIndex): (TeamPick | null)[] {
  return Array.from({ length: size }, (_, place) => teams[index][place] ?? null)
}

export function setPlace(index: TeamIndex, place: number, pick: TeamPick | null): void {
  changeTeam(index, (picks) =>
    Array.from({ length: Math.max(picks.length, place + 1) }, (_, i) =>
      i === place ? pick : (picks[i] ?? null),
    ),
  )
}

export function sideName({ opponent }: LineUp, index: TeamIndex): string {
  return index === 1 && opponent !== HUMAN ? 'Rival' : `Player ${index + 1}`
}

export function resolve(
  rules: DexRules,
  pick: TeamPick,
  usualLevel: number,
): { set: PokemonSet; notices: string[] } {
  const { species, level = usualLevel, moves, nickname } = pick
  if (moves) return fitSet(rules, { species, level, moves, nickname })
  return { set: speciesSet(rules, species, level), notices: [] }
}

/** A random Pokémon; for a strategy that needs a capability, one that has it. */
export function randomPick(current: LineUp, index: TeamIndex, dice: Dice): TeamPick {
  const rules = dexRulesOf(current)
  const strategy =
    index === 1 && current.opponent !== HUMAN ? findStrategy(current.opponent) : undefined
  const fits = (name: string): boolean =>
    !strategy || canPlay(strategy, speciesSet(rules, name, current.level))
  for (let tries = 0; tries < SPECIES.length; tries++) {
    const { name } = dice.pick(SPECIES)
    if (fits(name)) return { species: name }
  }
  throw new Error(
    `Hardly any Pokémon can ${strategy?.needs} at level ${current.level}. Raise the level, or choose another opponent.`,
  )
}

/** The battle that this line-up asks for, or an error that says what to change. */
export function matchFor(
  current: LineUp,
  dice: Dice,
): { options: MatchOptions; notices: string[] } {
  const rules = dexRulesOf(current)
  const notices: string[] = []
  const [near, far] = ([0, 1] as const).map((index) => {
    const resolved = placesOf(current, index).map((pick) =>
      resolve(rules, pick ?? randomPick(current, index, dice), current.level),
    )
    notices.push(...resolved.flatMap((one) => one.notices))
    return {
      name: sideName(current, index),
      strategy: index === 0 ? HUMAN : current.opponent,
      team: resolved.map(({ set }) => set),
    }
  })
  const problem = far.strategy !== HUMAN && strategyProblem(findStrategy(far.strategy), far.team)
  if (problem) throw new Error(problem)
  return { options: { rules: rules.id, sides: [near, far] }, notices }
}
