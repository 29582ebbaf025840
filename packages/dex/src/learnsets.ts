import rows from './generated/learnsets.json' with { type: 'json' }
import type { Move } from './move-shape.ts'
import { moveById } from './moves.ts'
import { type DexSpecies, speciesByNumber } from './species.ts'

export interface Lesson {
  /** 0 for a move that comes with evolving. */
  readonly level: number
  readonly move: Move
}

const merged = new Map<DexSpecies, readonly Lesson[]>()

/** A row alternates levels and move ids. */
function ownLessons(species: DexSpecies): Lesson[] {
  const row = rows[species.number - 1]
  const lessons: Lesson[] = []
  for (let i = 0; i < row.length; i += 2) {
    lessons.push({ level: row[i], move: moveById(row[i + 1]) })
  }
  return lessons
}

/** What a species and its earlier forms learn by level: each move once, at its lowest level. */
export function learnset(species: DexSpecies): readonly Lesson[] {
  const known = merged.get(species)
  if (known) return known
  const earlier = species.previous ? learnset(speciesByNumber(species.previous)) : []
  const all = [...earlier, ...ownLessons(species)].sort((a, b) => a.level - b.level)
  const lessons = all.filter(({ move }, i) => all.findIndex((other) => other.move === move) === i)
  merged.set(species, lessons)
  return lessons
}

/** The playable moves that come on reaching a level, or at level 0 on evolving into the species. */
export function movesLearnedAt(species: DexSpecies, level: number): Move[] {
  return (level === 0 ? ownLessons(species) : learnset(species))
    .filter((lesson) => lesson.level === level && lesson.move.support !== 'unsupported')
    .map((lesson) => lesson.move)
}
