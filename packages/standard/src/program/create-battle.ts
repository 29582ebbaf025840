import { DexError, quote } from '@tallgrass/dex'
import { NameIndex, suggestion } from '@tallgrass/dex/standard'
import { LARGEST_SEED } from '@tallgrass/engine'
import { catalogueWith } from '../built-in.ts'
import type { Catalogue } from '../define/catalogue.ts'
import type { Definition } from '../define/define.ts'
import type { StandardSet } from '../sets/set.ts'
import { buildStandard, type StandardBuild } from './build.ts'
import { extraNames, readTeam } from './read-team.ts'
import { ScriptedBattle } from './scripted-battle.ts'

export const LARGEST_STANDARD_TEAM = 6

const OPTIONS = ['teams', 'seed', 'uses', 'hooks', 'trainers']
const SET_FIELDS = [
  ['species', 'moves', 'nickname', 'level', 'ability', 'item', 'nature', 'evs', 'ivs'],
  ['gender', 'teraType', 'happiness', 'hiddenPower', 'shiny'],
].flat()

/** What `createBattle` takes. */
export interface StandardBattleOptions {
  /** The near team and the far one: each a Showdown paste, or one to six sets. The first leads. */
  readonly teams: readonly (string | readonly StandardSet[])[]
  /** For the dice; 1 unless given. With `'luck'` there are none, and each step gives its own luck. */
  readonly seed?: number | 'luck'
  /** Your own moves, abilities, items and conditions. */
  readonly uses?: readonly Definition[]
  /** What `defineBattleHooks` made. */
  readonly hooks?: Definition | readonly Definition[]
  /** For `lines` and recordings. Red and Blue unless given. */
  readonly trainers?: readonly [near: string, far: string]
}

function refuseUnless(isSound: boolean, message: string): void {
  if (!isSound) throw new DexError(message)
}

function checkFields(given: object, fields: readonly string[]): void {
  const stray = Object.keys(given).find((key) => !fields.includes(key))
  if (stray === undefined) return
  const nearest = new NameIndex(fields.map((name) => ({ name }))).nearest(stray)
  throw new DexError(`There is no field ${quote(stray)}. ${suggestion(nearest)}`)
}

function isPair(list: unknown): boolean {
  return Array.isArray(list) && list.length === 2
}

function checkOptions(options: StandardBattleOptions): void {
  checkFields(options ?? {}, OPTIONS)
  const { teams, seed = 1, uses = [], hooks = [], trainers } = options ?? {}
  refuseUnless(isPair(teams), '"teams" must list two teams.')
  refuseUnless(
    seed === 'luck' || (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED),
    `"seed" must be 'luck', or a whole number from 0 to ${LARGEST_SEED}.`,
  )
  refuseUnless(
    Array.isArray(uses) && uses.every((one) => one?.defines),
    '"uses" must be a list of what defineMove, defineAbility, defineHeldItem and defineCondition make.',
  )
  refuseUnless(
    [hooks].flat().every((one) => one?.isBattleHooks),
    '"hooks" must come from defineBattleHooks.',
  )
  refuseUnless(
    trainers === undefined ||
      (isPair(trainers) && trainers.every((name) => name && typeof name === 'string')),
    '"trainers" must list two names.',
  )
}

function buildTeam(
  team: readonly StandardSet[],
  side: number,
  catalogue: Catalogue,
): StandardBuild[] {
  refuseUnless(
    Array.isArray(team) && team.length >= 1 && team.length <= LARGEST_STANDARD_TEAM,
    `teams[${side}] must be a paste, or a list of 1 to ${LARGEST_STANDARD_TEAM} sets.`,
  )
  return team.map((set, member) => {
    try {
      refuseUnless(typeof set?.species === 'string', 'A set needs a "species" and "moves".')
      checkFields(set, SET_FIELDS)
      return buildStandard(set, catalogue)
    } catch (error) {
      throw new DexError(`teams[${side}][${member}]: ${(error as Error).message}`)
    }
  })
}

/**
 * Starts a Standard battle for a program to play. A fault throws, and names the field or the line.
 * @example
 * const battle = createBattle({ teams: [mine, theirs], seed: 7 })
 * battle.step(['move 1', 'switch 2'])
 */
export function createBattle(options: StandardBattleOptions): ScriptedBattle {
  checkOptions(options)
  const { teams, seed = 1, uses = [], hooks = [], trainers = ['Red', 'Blue'] } = options
  const definitions = [...new Set([...uses, hooks].flat())]
  const catalogue = catalogueWith(definitions)
  const extra = definitions.length > 0 ? extraNames(definitions) : undefined
  const read = teams.map((team, side) =>
    typeof team === 'string'
      ? readTeam(team, `teams[${side}]`, extra)
      : { sets: team, notices: [] },
  )
  return ScriptedBattle.open({
    catalogue,
    teams: read.map(({ sets }, side) => buildTeam(sets, side, catalogue)),
    seed,
    conditions: definitions.flatMap((one) => (one.isBattleHooks ? one.defines.name : [])),
    trainers,
    notices: read.flatMap(({ notices }) => notices),
  })
}
