import { createMove, type MoveRow } from './create-move.ts'
import { DexError } from './dex-error.ts'
import rows from './generated/moves.json' with { type: 'json' }
import type { Move } from './move-shape.ts'
import { NameIndex, quote, suggestion } from './names.ts'

/** Every move of the main games but the Z-Moves and Max Moves, whether or not learned by level. */
export const MOVES: readonly Move[] = (rows as readonly MoveRow[]).map(createMove)

const byId: Move[] = []
for (const move of MOVES) byId[move.id] = move
const byName = new NameIndex(MOVES)

export function moveById(id: number): Move {
  return byId[id]
}

export function lookUpMove(name: string): Move | undefined {
  return byName.get(name)
}

/** Like `lookUpMove`, but a miss throws a `DexError` that suggests the nearest name. */
export function findMove(name: string): Move {
  const move = lookUpMove(name)
  if (move) return move
  throw new DexError(`No move is called ${quote(name)}. ${suggestion(byName.nearest(name))}`)
}
