import type { Rect } from '@tallgrass/areas'

const MARGIN = 6

/** The least shift down the screen that takes `subject` out from behind the panels, if any does. */
function shiftFor(subject: Rect, panels: readonly Rect[], free: Rect): number | undefined {
  const inLine = panels.filter(
    ({ x, width }) => x < subject.x + subject.width && subject.x < x + width,
  )
  if (inLine.length === 0) return 0
  const top = Math.min(...inLine.map(({ y }) => y)) - MARGIN
  const bottom = Math.max(...inLine.map(({ y, height }) => y + height)) + MARGIN
  const [above, below] = [top - free.y, free.y + free.height - bottom]
  if (subject.height > Math.max(above, below)) return undefined
  return above >= below
    ? Math.min(0, top - subject.y - subject.height)
    : Math.max(0, bottom - subject.y)
}

function around(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y }
}

/**
 * How far down the picture must move for the panels to cover nobody. If they cannot all be seen,
 * the first is.
 */
export function clearance(people: readonly Rect[], panels: readonly Rect[], free: Rect): number {
  if (people.length === 0) return 0
  return shiftFor(people.reduce(around), panels, free) ?? shiftFor(people[0], panels, free) ?? 0
}
