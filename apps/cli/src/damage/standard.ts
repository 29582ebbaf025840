import { type Combatant, DEFAULT_LEVEL, DexError } from '@tallgrass/battle/dex'
import { type DamageSide, standardDamageRolls } from '@tallgrass/standard'
import { formNamed, readStandardTeams, type StandardSet } from '@tallgrass/standard/sets'
import { readFileAs } from '../files/read.ts'
import { isTeamFile } from '../files/side.ts'
import { warn } from '../output.ts'
import {
  fieldOf,
  type Pose,
  poseOf,
  type StandardDamageFlags,
  screensOf,
} from './standard-flags.ts'

type Roller = (attacker: Combatant, defender: Combatant, move: string) => number[]

/** Every Pokémon of a paste, team after team. */
function setsIn(file: string): StandardSet[] {
  const { teams, notices } = readFileAs(file, ['team'], (bytes) => readStandardTeams(bytes, file))
  warn(notices)
  return teams.flatMap(({ members }) => members)
}

/** Gives the rolls of one case after another. A file is read once, however many cases name it. */
export function standardRoller(flags: StandardDamageFlags): Roller {
  const scene = { field: fieldOf(flags), screens: screensOf(flags), critical: flags.critical }
  const poses = [poseOf('--attacker', flags.attacker), poseOf('--defender', flags.defender)]
  const files = new Map<string, StandardSet[]>()

  function setNamed(name: string, move: string): StandardSet {
    const [, file = name, number = '1'] = /^(.+)#(\d+)$/.exec(name) ?? []
    const isForm = formNamed(name) !== undefined && !/[\\/]/.test(name)
    if (isForm || !isTeamFile(file)) return { species: name, level: DEFAULT_LEVEL, moves: [move] }
    const sets = files.get(file) ?? setsIn(file)
    files.set(file, sets)
    const set = sets[Number(number) - 1]
    if (set) return set
    throw new DexError(`${file} has no Pokémon #${number}. Give a number from 1 to ${sets.length}.`)
  }

  function sideOf(
    { species, level }: Combatant,
    { teraType, ...pose }: Pose,
    move: string,
  ): DamageSide {
    const set = setNamed(String(species), move)
    return {
      ...pose,
      set: { ...set, level: level ?? set.level, teraType: teraType ?? set.teraType },
    }
  }

  return (attacker, defender, move) =>
    standardDamageRolls({
      ...scene,
      attacker: sideOf(attacker, poses[0], move),
      defender: sideOf(defender, poses[1], move),
      move,
    })
}
