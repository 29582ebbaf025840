import { Dex } from '@pkmn/dex'
import type { AliasRows } from '../src/aliases.ts'
import { nameKey } from '../src/names.ts'

/** The table also holds itself, under `default`. */
const KEYS = Object.keys(Dex.data.Aliases).filter((key) => key !== 'default')

/** Each name that has aliases, with those in one string. */
export function aliasesIn(
  get: (key: string) => { exists: boolean; name: string },
): Record<string, string> {
  const rows: Record<string, string> = {}
  for (const key of KEYS) {
    const { exists, name } = get(key)
    if (exists && nameKey(name) !== key) rows[name] = rows[name] ? `${rows[name]} ${key}` : key
  }
  return rows
}

/** Showdown's other names for things, and what it has beyond these species and moves. */
export function aliasRows(lastSpecies: number, moveNames: readonly string[]): AliasRows {
  const species = Dex.species.all().filter(({ num }) => num < 1 || num > lastSpecies)
  const moves = Dex.moves.all().filter(({ name }) => !moveNames.includes(name))
  return {
    species: aliasesIn((key) => Dex.species.get(key)),
    moves: aliasesIn((key) => Dex.moves.get(key)),
    absentSpecies: species.flatMap(({ name, cosmeticFormes }) => [name, ...(cosmeticFormes ?? [])]),
    absentMoves: moves.map(({ name }) => name).filter((name) => !name.startsWith('Hidden Power')),
  }
}
