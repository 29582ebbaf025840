import type { Move, Support } from '../src/move-shape.ts'

function namesOf(moves: readonly Move[]): string {
  return moves
    .map(({ name }) => name)
    .sort()
    .join(', ')
}

function partialTable(moves: readonly Move[]): string {
  const gaps = [...new Set(moves.map(({ lacks }) => lacks))].sort()
  const rows = gaps.map((gap) => `| ${namesOf(moves.filter((m) => m.lacks === gap))} | ${gap} |`)
  return ['| Moves | Go without |', '| --- | --- |', ...rows].join('\n')
}

function having(moves: readonly Move[], support: Support): Move[] {
  return moves.filter((move) => move.support === support)
}

/** The text of docs/moves.md. */
export function movesPage(moves: readonly Move[], levelUpIds: ReadonlySet<number>): string {
  const learned = moves.filter(({ id }) => levelUpIds.has(id))
  const others = moves.filter(({ id }) => !levelUpIds.has(id))
  const counts = (support: Support): string =>
    `${having(learned, support).length} | ${having(others, support).length}`
  return `# Moves

How much of each move the Mainline rules model. \`npm run dex\` writes this page from the game's
data, which comes from [@pkmn/dex](https://github.com/pkmn/ps) and
[Pokémon Showdown](https://github.com/smogon/pokemon-showdown).

| Support | Meaning | Learned by level | Only in imported teams |
| --- | --- | --- | --- |
| full | Works as in the games, but for [Mainline's own rules](battles.md#where-mainline-differs-from-the-games) | ${counts('full')} |
| partial | Does its main job, but lacks a side effect | ${counts('partial')} |
| unsupported | Never offered | ${counts('unsupported')} |

The game has no items, abilities, weather, terrain or allies, so a side effect on those does not
count against a move. Nor do the rules that a stat moves one stage at a time and a heal restores
half. A move that does nothing else is unsupported.

## Partial

${partialTable(having(learned, 'partial'))}

## Unsupported

${namesOf(having(learned, 'unsupported'))}.

## Moves that nobody learns by level

${partialTable(having(others, 'partial'))}

Unsupported: ${namesOf(having(others, 'unsupported'))}.
`
}
