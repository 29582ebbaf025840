import { FileError } from '@tallgrass/areas'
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
 * Throws a `FileError` that lists each unknown name and each value that makes no sense, or if there is no Pokémon at all.
 */
export function readStandardTeams(
  source: string | Uint8Array,
  file: string,
  extra: ExtraNames = NO_EXTRA_NAMES,
): StandardTeamFile {
  const vocabulary = vocabularyWith(extra)
  const faults: FileError[] = []
  try {
    const read = readPaste(source, file, (reading, [top, ...details]) => {
      const reader = new SetReader(reading, vocabulary, top, faults)
      for (const line of details) reader.read(line)
      return reader.finish()
    })
    if (faults.length === 0) return read
  } catch (error) {
    if (!(error instanceof FileError)) throw error
    faults.push(error)
  }
  throw faults.length === 1
    ? faults[0]
    : new FileError(faults.map(({ message }) => message).join('\n'))
}
