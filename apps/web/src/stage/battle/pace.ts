/** How long each part of a turn takes at normal speed, in milliseconds. docs/performance.md has the budget. */
export const PACE = { hit: 220, aura: 480, miss: 420, faint: 420, hide: 260, crystal: 900 } as const

/** The share of its time after which a picture tells the most. Reduced motion shows only that frame. */
export const TELLING = 0.6

/** How large a move is drawn. One whose power is not fixed, or that has none, is of middling size. */
export function sizeOf(power = 0): number {
  return power > 0 ? Math.max(0.8, Math.min(1.25, 0.68 + power / 260)) : 1
}

export function moveTime(size: number): number {
  return Math.round(240 + 420 * size)
}
