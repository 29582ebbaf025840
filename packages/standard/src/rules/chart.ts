// The type chart, by name for hooks and by number for speed.
import { effectiveness } from '@tallgrass/dex'
import { TYPE_NAMES, type TypeName } from '@tallgrass/dex/standard'
import type { MoveUse } from '../state/move-use.ts'

const REAL_TYPES = 18
const INDEXES = new Map<TypeName, number>(TYPE_NAMES.map((type, index) => [type, index]))

export function indexOfType(type: TypeName): number {
  const index = INDEXES.get(type)
  if (index === undefined) throw new Error(`"${type}" is no type.`)
  return index
}

export function typeIndexOf({ type, facts }: MoveUse): number {
  return type === facts.type ? facts.typeIndex : indexOfType(type)
}

/** The multiplier of one type on another: 0, a half, 1 or 2. */
export function chartOf(attack: TypeName, defence: TypeName): number {
  const row = indexOfType(attack)
  const column = indexOfType(defence)
  return row < REAL_TYPES && column < REAL_TYPES ? effectiveness(row, column) : 1
}

/** The same in doublings, with an immunity counted as neutral. */
export function doublingsOf(attack: TypeName, defence: TypeName): number {
  const multiplier = chartOf(attack, defence)
  return multiplier === 2 ? 1 : multiplier === 0.5 ? -1 : 0
}

/** In a match-up, this marks an immunity. */
export const IMMUNE = 100

const byName = new Map<string, Int8Array>()
const byList = new WeakMap<readonly TypeName[], Int8Array>()

function matchUp(attack: TypeName, types: readonly TypeName[]): number {
  if (types.some((type) => chartOf(attack, type) === 0)) return IMMUNE
  return types.reduce((sum, type) => sum + doublingsOf(attack, type), 0)
}

function matchUpsOf(types: readonly TypeName[]): Int8Array {
  const key = types.join()
  const matchUps = byName.get(key) ?? Int8Array.from(TYPE_NAMES, (type) => matchUp(type, types))
  byName.set(key, matchUps)
  byList.set(types, matchUps)
  return matchUps
}

/** What the chart alone says of a move against all its target's types: doublings, or `IMMUNE`. */
export function matchUpOf(move: MoveUse): number {
  const { target } = move
  target.matchUps ??= byList.get(target.types) ?? matchUpsOf(target.types)
  return target.matchUps[typeIndexOf(move)]
}
