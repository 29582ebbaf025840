import { readMember } from './read-member.ts'
import { readPaste } from './read-paste.ts'
import type { TeamFile } from './team.ts'

/**
 * Reads teams in Pokémon Showdown's paste format, from text or from a file's bytes.
 * Throws a `FileError` for an unknown species or move, a bad level, or no Pokémon at all.
 */
export function readTeams(source: string | Uint8Array, file: string): TeamFile {
  return readPaste(source, file, readMember)
}
