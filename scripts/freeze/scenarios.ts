import { readdirSync } from 'node:fs'
import { findRules } from 'release/packages/battle/src/factories/find-rules.ts'
import { fitSet } from 'release/packages/battle/src/factories/sets.ts'
import { frozenPath, type Needs } from '../../packages/tallgrass/src/releases/frozen.ts'
import { RELEASE } from './release.ts'

/** Games for the random bot. The longest of each is also kept as a replay. */
export interface Scenario extends Needs {
  readonly name: string
  readonly mode?: string
  readonly areas?: readonly string[]
  readonly options?: object
  readonly games?: number
}

const ALL_TYPES = 'examples/all-types.ts'
const SAMPLES = ['guide/berry-tree.ts', 'examples/hot-spring.ts', 'starter/wishing-well.ts']

/** Between them, their moves leave every kind of trace on a fighter. */
const TEAMS = [
  {
    Venusaur: ['Leech Seed', 'Sleep Powder', 'Solar Beam', 'Toxic'],
    Dragonite: ['Outrage', 'Fly', 'Hyper Beam', 'Dragon Dance'],
    Lapras: ['Ice Beam', 'Confuse Ray', 'Aqua Ring', 'Protect'],
  },
  {
    Arcanine: ['Will-O-Wisp', 'Dig', 'Focus Energy', 'Flare Blitz'],
    Snorlax: ['Rest', 'Giga Impact', 'Thrash', 'Body Slam'],
    Ampharos: ['Thunder Wave', 'Charm', 'Discharge', 'Cotton Guard'],
  },
]

function battle(rules: string, opponent: string, games: number): Scenario {
  const sides = TEAMS.map((team, side) => ({
    name: side === 1 && opponent !== 'human' ? 'Rival' : `Player ${side + 1}`,
    strategy: side === 0 ? 'human' : opponent,
    team: Object.entries(team).map(
      ([species, moves]) => fitSet(findRules(rules), { species, moves, level: 50 }).set,
    ),
  }))
  const name = `${rules}-${opponent === 'human' ? 'two-players' : opponent}`
  return { name, mode: 'duel', options: { rules, sides }, games }
}

const copies = readdirSync(frozenPath(RELEASE, 'plugins/types')).map((file) => ({
  name: `copy-of-${file.replace('.ts', '')}`,
  plugins: [`types/${file}`],
  areas: ['copy.txt'],
}))

/** Within one list, a situation is kept only once. */
export const CLASSIC: readonly Scenario[] = [
  { name: 'classic', games: 12 },
  { name: 'extras', plugins: [ALL_TYPES], games: 8 },
  { name: 'extras-on-grid', plugins: [ALL_TYPES], areas: ['fair.txt'], games: 8 },
  { name: 'letter-grids', areas: ['meadow.txt', 'lane.csv'] },
  { name: 'tiled', areas: ['garden.tmx'] },
  { name: 'samples', plugins: SAMPLES, games: 8 },
  { name: 'every-feature', plugins: ['own/every-feature.ts'], games: 3 },
  { name: 'own-campaign', campaign: 'own/campaign.ts' },
  ...copies,
]

/** These follow the journey itself. */
export const ADVENTURE: readonly Scenario[] = [
  { name: 'adventure-on-grid', mode: 'adventure', areas: ['fair.txt'], games: 6 },
  { name: 'adventure-on-tiled', mode: 'adventure', areas: ['garden.tmx'] },
  { name: 'adventure-samples', mode: 'adventure', plugins: SAMPLES, areas: ['meadow.txt'] },
]

export const BATTLES: readonly (readonly Scenario[])[] = ['mainline', 'arena'].flatMap((rules) => [
  [battle(rules, 'normal', 2), battle(rules, 'random', 6)],
  [battle(rules, 'human', 3)],
])
