// The flags that say how things stand in a case of `damage --rules standard`.
import { quoted } from '@tallgrass/areas'
import { BATTLE_STATS, type DamageSide, type TypeName } from '@tallgrass/standard'
import { TERA_TYPES } from '@tallgrass/standard/sets'
import { choose } from '../choose.ts'
import { UsageError } from '../failures.ts'

export interface StandardDamageFlags {
  readonly weather?: string
  readonly terrain?: string
  readonly screens?: string
  readonly attacker?: string
  readonly defender?: string
  readonly critical?: boolean
}

/** How one of the two stands, with a Tera type if that is not to be its set's. */
export type Pose = Omit<DamageSide, 'set'> & { readonly teraType?: TypeName }

const WEATHERS = ['sun', 'rain', 'sandstorm', 'snow', 'harsh sun', 'heavy rain', 'strong winds']
const TERRAINS = ['Electric', 'Grassy', 'Misty', 'Psychic']
const SCREENS = ['Reflect', 'Light Screen', 'Aurora Veil']
const AILMENTS = ['burn', 'poison', 'toxic', 'paralysis', 'sleep', 'freeze'] as const

export function fieldOf({ weather, terrain }: StandardDamageFlags): string[] {
  const field = weather === undefined ? [] : [choose('weather', weather, WEATHERS, String)]
  if (terrain === undefined) return field
  return [
    ...field,
    `${choose('terrain', terrain.replace(/\W*terrain$/i, ''), TERRAINS, String)} Terrain`,
  ]
}

export function screensOf({ screens }: StandardDamageFlags): string[] {
  return screens?.split(',').map((name) => choose('screen', name, SCREENS, String)) ?? []
}

/** What one word of the list sets, and the name of that. */
function readWord(flag: string, word: string, before: Pose): [what: string, pose: Pose] {
  const [, stat, amount] = /^(\w+)([+-][0-6])$/.exec(word) ?? []
  if (stat) {
    const name = choose('stat', stat, BATTLE_STATS, String)
    return [name, { stages: { ...before.stages, [name]: Number(amount) } }]
  }
  const [isTera, type] = /^tera(?:=(.*))?$/.exec(word) ?? []
  if (isTera) {
    const teraType = type === undefined ? undefined : choose('Tera type', type, TERA_TYPES, String)
    return ['tera', { terastallized: true, teraType }]
  }
  const ailment = AILMENTS.find((name) => name === word)
  if (ailment) return ['an ailment', { ailment }]
  throw new UsageError(
    `${flag} cannot take ${quoted(word)}. Give a stage from -6 to +6 such as atk+2, ` +
      `tera, tera=TYPE, or one of: ${AILMENTS.join(', ')}.`,
  )
}

export function poseOf(flag: string, list: string | undefined): Pose {
  const seen = new Set<string>()
  let pose: Pose = {}
  for (const word of list?.split(',') ?? []) {
    const [what, change] = readWord(flag, word.trim().toLowerCase(), pose)
    if (seen.has(what)) throw new UsageError(`${flag} gives ${what} twice. Keep one.`)
    seen.add(what)
    pose = { ...pose, ...change }
  }
  return pose
}
