import { existsSync } from 'node:fs'
import {
  DEFAULT_LEVEL,
  type DexRules,
  fitSet,
  lookUpSpecies,
  type PokemonSet,
  speciesSet,
} from '@tallgrass/battle/dex'
import { readTeams } from '@tallgrass/battle/teams'
import { UsageError } from '../failures.ts'
import { warn } from '../output.ts'
import { readFileAs } from './read.ts'

/** An ending such as `.txt`, or a folder. */
const LIKE_A_PATH = /[\\/]|\.\w{1,5}$/

export function isTeamFile(side: string): boolean {
  if (lookUpSpecies(side) && !/[\\/]/.test(side)) return false
  return LIKE_A_PATH.test(side) || existsSync(side)
}

/** The Pokémon of one side of a battle: a species, or the first team of a file. */
export function readSide(side: string, rules: DexRules, level?: number): PokemonSet[] {
  if (side.toLowerCase() === 'random') throw new UsageError('"random" needs --rules standard.')
  if (!isTeamFile(side)) return [speciesSet(rules, side, level ?? DEFAULT_LEVEL)]
  const { teams, notices } = readFileAs(side, ['team'], (bytes) => readTeams(bytes, side))
  const [{ name, members }] = teams
  const fitted = members.map(({ levelStated: _, ...member }) =>
    fitSet(rules, { ...member, level: level ?? member.level }),
  )
  warn(
    notices,
    fitted.flatMap((one) => one.notices.map((text) => `${side}: ${text}`)),
  )
  if (!rules.mechanics.hasLevels && members.some(({ levelStated }) => levelStated))
    warn(`${side}: ${rules.name} has no levels, so those that it states have no effect.`)
  if (teams.length > 1)
    warn(`${side}: it holds ${teams.length} teams; the first, "${name}", plays.`)
  return fitted.map(({ set }) => set)
}
