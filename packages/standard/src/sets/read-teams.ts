import { readPaste, type Team, type TeamFile } from '@tallgrass/battle/teams'
import type { StandardSet } from './set.ts'
import { SetReader } from './set-reader.ts'
import { type ExtraNames, vocabularyWith } from './vocabulary.ts'

/** A team of a paste: its `name` and its `members`. */
export type StandardTeam = Team<StandardSet>
/** The `teams` of a paste, and `notices` of what was left out. */
export type StandardTeamFile = TeamFile<StandardSet>

const NO_EXTRA_NAMES: ExtraNames = {}

/**
 * Reads teams in Pokémon Showdown's paste format, from text or from a file's bytes. Any move, ability
 * and item may be on any species. A set has the fields that its lines give, and always an `ability`.
 * Throws a `FileError` for an unknown name, a value that makes no sense, or no Pokémon at all.
 */
export function readStandardTeams(
  source: string | Uint8Array,
  file: string,
  extra: ExtraNames = NO_EXTRA_NAMES,
): StandardTeamFile {
  const vocabulary = vocabularyWith(extra)
  return readPaste(source, file, (reading, [top, ...details]) => {
    const reader = new SetReader(reading, vocabulary, top)
    for (const line of details) reader.read(line)
    return reader.finish()
  })
}
