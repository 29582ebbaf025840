// Names as Pokémon Showdown's users write them. The index leaves this out, so that only the
// reader of pastes loads the table.
import rows from './generated/aliases.json' with { type: 'json' }
import type { Move } from './move-shape.ts'
import { lookUpMove } from './moves.ts'
import { nameKey } from './names.ts'
import { baseOfForm, type DexSpecies, lookUpSpecies } from './species.ts'

export interface AliasRows {
  /** From a name to the keys of its aliases, parted by spaces. */
  readonly species: Readonly<Record<string, string>>
  readonly moves: Readonly<Record<string, string>>
  /** What Showdown has and this dex lacks: its community's creations, Z-Moves and Max Moves. */
  readonly absentSpecies: readonly string[]
  readonly absentMoves: readonly string[]
}

/** What a name stands for. `found` is missing if only Showdown has it. */
export interface Resolved<T> {
  readonly name: string
  readonly found?: T
}

/** Words that mark a form from either end of a name, as in Alolan Raichu and Gengar-M. */
const FORM_WORDS = {
  Alola: ['alolan', 'alola', 'a'],
  Galar: ['galarian', 'galar', 'g'],
  Hisui: ['hisuian', 'hisui', 'h'],
  Paldea: ['paldean', 'paldea', 'p'],
  Mega: ['mega', 'm'],
  Primal: ['primal', 'p'],
}

function namesByKey(aliases: AliasRows['species'], absent: readonly string[]): Map<string, string> {
  const names = new Map(absent.map((name) => [nameKey(name), name]))
  for (const [name, keys] of Object.entries(aliases)) {
    for (const key of keys.split(' ')) names.set(key, name)
  }
  return names
}

const SPECIES_NAMES = namesByKey(rows.species, rows.absentSpecies)
const MOVE_NAMES = namesByKey(rows.moves, rows.absentMoves)

function listedSpecies(text: string): Resolved<DexSpecies> | undefined {
  const alias = SPECIES_NAMES.get(nameKey(text))
  const name = alias ?? text
  const plain = lookUpSpecies(name)
  if (plain) return { name: plain.name, found: plain }
  const found = baseOfForm(name)
  return found || alias ? { name, found } : undefined
}

function markedForm(key: string): Resolved<DexSpecies> | undefined {
  for (const [form, words] of Object.entries(FORM_WORDS)) {
    const rests = words.flatMap((word) => [
      ...(key.startsWith(word) ? [key.slice(word.length)] : []),
      ...(key.endsWith(word) ? [key.slice(0, -word.length)] : []),
    ])
    for (const rest of rests) {
      const plain = /\D/.test(rest) ? listedSpecies(rest) : undefined
      if (!plain) continue
      // The second is for a form that is only a look, as in Mega Floette-Blue.
      const marked =
        listedSpecies(`${SPECIES_NAMES.get(rest) ?? plain.name}-${form}`) ??
        (plain.found && listedSpecies(`${plain.found.name}-${form}`))
      if (marked) return marked
    }
  }
  return undefined
}

/** A species by any name or number. For a form, `name` is the form's and `found` its base species. */
export function resolveSpeciesName(text: string): Resolved<DexSpecies> | undefined {
  return listedSpecies(text) ?? markedForm(nameKey(text))
}

/** A move by any name. Hidden Power is one move here, whatever type or power follows it. */
export function resolveMoveName(text: string): Resolved<Move> | undefined {
  const alias = MOVE_NAMES.get(nameKey(text))
  const name = alias ?? text
  const found = lookUpMove(nameKey(name).replace(/^(hiddenpower).*/, '$1'))
  return found || alias ? { name, found } : undefined
}
