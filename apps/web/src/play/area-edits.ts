// A view has only how a command ends. These piece together the moments before that.
import type { Cell } from '@tallgrass/areas'
import type { GameEvent, View } from '@tallgrass/engine'
import { type AreaView, HIDDEN, type ThingView } from '@tallgrass/overworld'

/** What the map shows. */
export interface MapState {
  readonly area?: AreaView
  readonly trainer?: ThingView
}

export function isAt(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y
}

export function without(area: AreaView, key: number): AreaView {
  return { ...area, things: area.things.filter((thing) => thing.key !== key) }
}

export function withThing(area: AreaView, thing: ThingView): AreaView {
  return { ...area, things: [...without(area, thing.key).things, thing] }
}

export function changed(state: MapState, key: number, change: Partial<ThingView>): MapState {
  const { area, trainer } = state
  if (trainer?.key === key) return { area, trainer: { ...trainer, ...change } }
  const things = area?.things.map((thing) => (thing.key === key ? { ...thing, ...change } : thing))
  return { area: area && things && { ...area, things }, trainer }
}

/** The area with these symbols at these cells, and the patches that `later` has there. */
export function redrawn(
  area: AreaView,
  cells: readonly Cell[],
  symbols: string,
  later?: AreaView,
): AreaView {
  const terrain = [...area.terrain]
  cells.forEach(({ x, y }, index) => {
    const down = y - area.window.y
    const across = x - area.window.x
    const row = terrain[down]
    if (row?.[across]) terrain[down] = row.slice(0, across) + symbols[index] + row.slice(across + 1)
  })
  if (!area.patches && !later?.patches) return { ...area, terrain }
  const isAmong = (patch: Cell): boolean => cells.some((cell) => isAt(cell, patch))
  const kept = area.patches?.filter((patch) => !isAmong(patch)) ?? []
  return { ...area, terrain, patches: [...kept, ...(later?.patches?.filter(isAmong) ?? [])] }
}

/** The area with what `later` shows on the cells that `isNew` accepts. */
function withFound(area: AreaView, later: AreaView, isNew: (cell: Cell) => boolean): AreaView {
  const found = later.things.filter(
    (thing) => isNew(thing) && !area.things.some(({ key }) => key === thing.key),
  )
  return { ...area, decor: later.decor, things: [...area.things, ...found] }
}

/** The cells that are under fog in one view of an area and not in the other, with their symbols. */
function clearedIn(area: AreaView, later: AreaView): [Cell, string][] {
  return area.terrain.flatMap((row, down) => {
    if (!row.includes(HIDDEN)) return []
    return [...row].flatMap((symbol, across): [Cell, string][] => {
      const cell = { x: area.window.x + across, y: area.window.y + down }
      const now = later.terrain[cell.y - later.window.y]?.[cell.x - later.window.x] ?? HIDDEN
      return symbol === HIDDEN && now !== HIDDEN ? [[cell, now]] : []
    })
  })
}

/** The area once these cells are revealed. With the last of a command go the scraps of fog left over. */
export function uncovered(
  area: AreaView,
  { cells, terrain }: Extract<GameEvent, { type: 'revealed' }>,
  later: AreaView | undefined,
  isLast: boolean,
): AreaView {
  if (!area.terrain.some((row) => row.includes(HIDDEN))) return area
  const scraps = later && isLast ? clearedIn(area, later) : []
  const all = [...scraps.map(([cell]) => cell), ...cells]
  const drawn = redrawn(area, all, scraps.map(([, symbol]) => symbol).join('') + terrain, later)
  return later ? withFound(drawn, later, (at) => all.some((cell) => isAt(cell, at))) : drawn
}

/** The area in the window of `later`, for a camera that is about to leave its own. */
export function widened(area: AreaView, later: AreaView): AreaView {
  const { window, patches } = later
  const known = ({ x, y }: Cell): string | undefined =>
    area.terrain[y - area.window.y]?.[x - area.window.x]
  const terrain = later.terrain.map((row, down) =>
    [...row]
      .map((symbol, across) => known({ x: window.x + across, y: window.y + down }) ?? symbol)
      .join(''),
  )
  return { ...withFound(area, later, (cell) => !known(cell)), window, terrain, patches }
}

/** The map as it was before these events, the last of which led to `after`. */
export function rewound(after: View, events: readonly GameEvent[]): MapState {
  const end = events.findIndex(({ type }) => type === 'departed' || type === 'entered')
  const last = events[end]
  let state: MapState = last?.type === 'departed' ? last : after
  // An area that was left with no `departed` is not known, and the last one stands in for it.
  if (last?.type === 'entered') return state
  for (const event of events.slice(0, end < 0 ? undefined : end).reverse()) {
    const { area, trainer } = state
    if (!area) break
    if (event.type === 'moved') state = changed(state, event.who, event.from)
    if (event.type === 'appeared') state = { trainer, area: without(area, event.thing.key) }
    if (event.type === 'vanished') state = { trainer, area: withThing(area, event.thing) }
  }
  return state
}
