import { definitionsIn } from '@tallgrass/campaigns/definitions'
import { MAX_LEVEL } from '@tallgrass/dex'
import { Dice, type Plugins } from '@tallgrass/engine'
import { extraNames, findForm } from '@tallgrass/standard'
import { randomStandardTeam, sensibleSet } from '@tallgrass/standard/random-teams'
import { type ExtraNames, readStandardTeams, type StandardSet } from '@tallgrass/standard/sets'
import { warn } from '../output.ts'
import { readFileAs } from './read.ts'
import { isTeamFile } from './side.ts'

/** In place of a species or a file: six Pokémon drawn from the seed, at the other side's level if it has one. */
const RANDOM = 'random'

function readTeam(file: string, names: ExtraNames): readonly StandardSet[] {
  const { teams, notices } = readFileAs(file, ['team'], (bytes) =>
    readStandardTeams(bytes, file, names),
  )
  const [{ name, members }] = teams
  warn(notices)
  if (teams.length > 1)
    warn(`${file}: it holds ${teams.length} teams; the first, "${name}", plays.`)
  return members
}

/** The Pokémon of each side under the Standard rules: a species, a file's first team, or `random`. */
export function readStandardSides(
  sides: readonly string[],
  { level, seed }: { readonly level?: number; readonly seed: number },
  plugins: Plugins,
): StandardSet[][] {
  const dice = new Dice(Dice.stateFor(seed, 'line-up'))
  const names = extraNames(definitionsIn(plugins))
  function teamOf(side: string): readonly StandardSet[] {
    if (side.toLowerCase() === RANDOM) return randomStandardTeam(dice)
    if (isTeamFile(side)) return readTeam(side, names)
    return [{ ...sensibleSet(findForm(side), dice), level: MAX_LEVEL }]
  }
  const teams = sides.map(teamOf)
  const isDrawn = sides.map((side) => side.toLowerCase() === RANDOM)
  const given = teams.flatMap((team, at) => (isDrawn[at] ? [] : team))
  const [shared, ...others] = new Set(given.map((set) => set.level ?? MAX_LEVEL))
  return teams.map((team, at) => {
    const wanted = level ?? (isDrawn[at] && others.length === 0 ? shared : undefined)
    return team.map((set) => (wanted ? { ...set, level: wanted } : set))
  })
}
