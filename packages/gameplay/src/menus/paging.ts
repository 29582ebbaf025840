import type { Choice } from '@tallgrass/engine'

/** The choice that leaves a menu. */
export const BACK: Choice = { id: 'back', label: 'Back', means: { type: 'back' } }
export const WITH_BACK = { back: BACK.id }

export const PAGE_SIZE = 6

export interface Page<T> {
  readonly entries: readonly T[]
  /** Counts from 0. */
  readonly number: number
  /** `next` and `previous`, if there is more than one page. They wrap around. */
  readonly turns: readonly Choice[]
}

/** The page of a list that is open, once `answer` has had its say. */
export function pageOf<T>(
  list: readonly T[],
  open: number,
  answer?: string,
  size = PAGE_SIZE,
): Page<T> {
  const pages = Math.max(1, Math.ceil(list.length / size))
  const step = answer === 'next' ? 1 : answer === 'previous' ? -1 : 0
  const number = (Math.min(open, pages - 1) + step + pages) % pages
  const hint = `Page ${number + 1} of ${pages}`
  const turns: Choice[] = [
    { id: 'next', label: 'Next page', hint, means: { type: 'page', by: 1 } },
    { id: 'previous', label: 'Previous page', means: { type: 'page', by: -1 } },
  ]
  const entries = list.slice(number * size, (number + 1) * size)
  return { entries, number, turns: pages > 1 ? turns : [] }
}
