import { type PokemonSet, Sets } from '@pkmn/sets'
import { writePaste } from '@tallgrass/battle/teams'
import { MAX_LEVEL } from '@tallgrass/dex'
import { formNamed } from './find-form.ts'
import type { StandardTeam } from './read-teams.ts'
import type { StandardSet } from './set.ts'

function writeSet({ nickname, hiddenPower, ...set }: StandardSet): string {
  const form = formNamed(set.species)
  const exported = Sets.exportSet({
    ...set,
    name: nickname,
    // The last @ on the line must be the item's.
    item: set.item ?? (nickname?.includes('@') ? 'No Item' : undefined),
    hpType: hiddenPower,
    // In a paste, no Ability line means no ability.
    ability: set.ability ?? form?.abilities[0],
  } as Partial<PokemonSet>)
  const lines = exported.split('\n').map((line) => line.trimEnd())
  // The library leaves out these defaults, even where leaving them out says something else.
  const unsaid = [
    ...(set.level === MAX_LEVEL ? [`Level: ${MAX_LEVEL}`] : []),
    ...(set.moves.includes('Frustration') && !exported.includes('\nHappiness: ')
      ? ['Happiness: 255']
      : []),
    ...(set.gender === 'N' && form?.gender !== 'N' ? ['Gender: N'] : []),
  ]
  lines.splice(2, 0, ...unsaid)
  return lines.join('\n')
}

/** Writes teams in Pokémon Showdown's paste format. A lone team without a name gets no header. */
export function writeStandardTeams(teams: readonly StandardTeam[]): string {
  return writePaste(teams, writeSet)
}
