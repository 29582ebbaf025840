import { census, describeCreature } from '@tallgrass/battle/dex'
import { UsageError } from '../failures.ts'
import { print, printJson, printTable } from '../output.ts'

export interface DexFlags {
  readonly level?: number
  readonly census?: boolean
  readonly json?: boolean
}

function printCreature(name: string, { level, json }: DexFlags): void {
  const creature = describeCreature(name, level)
  const { hp, atk, def, spa, spd, spe } = creature.stats
  if (json) {
    printJson(creature)
    return
  }
  print(
    `#${creature.number} ${creature.name}, level ${creature.level}`,
    `Type: ${creature.types.join(' / ')}`,
    `Stats: HP ${hp}, Attack ${atk}, Defense ${def}, Sp. Atk ${spa}, Sp. Def ${spd}, Speed ${spe}`,
    `Moves: ${creature.moves.join(', ') || 'none'}`,
    `Capabilities: ${creature.capabilities.join(', ') || 'none'}`,
  )
}

function printCensus({ json }: DexFlags): void {
  const counts = census()
  if (json) {
    printJson(counts)
    return
  }
  printTable([
    ['Species', counts.species],
    ['Hold two or more capability moves at level 100', counts.twoOrMoreCapabilityMoves],
    ['Both heal and boost at level 100', counts.healAndBoost],
    ['Gain a capability between levels 5 and 100', counts.gainCapability],
  ])
}

/** `words` make up one name, so that Mr. Mime needs no quotes. */
export function dex(words: readonly string[], flags: DexFlags): void {
  if (flags.census && words.length === 0 && flags.level === undefined) printCensus(flags)
  else if (flags.census) throw new UsageError('--census counts them all: give no name or level.')
  else if (words.length > 0) printCreature(words.join(' '), flags)
  else throw new UsageError('Name a Pokémon, as in "tallgrass dex pikachu", or give --census.')
}
