// The cells of an area on which wild Pokémon live.
import { type Area, type Cell, reachableFrom, sitesOf, type TerrainKind } from '@tallgrass/areas'
import { perSetup, type Setup } from '@tallgrass/engine'
import { sourceTerrainOf, terrainsOf } from '@tallgrass/overworld'
import { hasOwnWildlife, LAND, wildEntriesOf } from './wild-entries.ts'
import { wildTableOf } from './wild-table.ts'

/** By place: `grass`, or the id of a terrain that the area's table names. */
export type Habitats = ReadonlyMap<string, readonly Cell[]>

/** They follow from the area's source alone, so they are no state. */
const known = perSetup(() => new WeakMap<Area, Habitats>())

function cellsOf({ width, height }: Area): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }))
}

/** Whether a boat or the like stands on the cell: the water under it is no place to swim. */
export function isUnderDecor({ decor = [] }: Area, cell: Cell): boolean {
  return decor.some(
    ({ x, y, width, height }) =>
      cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height,
  )
}

/** Where there is no wild terrain, as in a cave, those of the table live on the floor. */
function findHabitats(setup: Setup, area: Area): Habitats {
  const kindAt = (cell: Cell): TerrainKind | undefined =>
    terrainsOf(setup).get(sourceTerrainOf(area, cell) ?? '')
  const inText = wildEntriesOf(area) !== undefined
  const spots = [...sitesOf(area), ...(inText ? Object.values(area.anchors ?? {}) : [])]
  const taken = new Set(spots.map(({ x, y }) => y * area.width + x))
  const cells = inText ? cellsOf(area) : reachableFrom(area, area.start)
  const habitats = new Map<string, Cell[]>()
  const floor: Cell[] = []
  for (const cell of cells) {
    const kind = kindAt(cell)
    if (!kind || taken.has(cell.y * area.width + cell.x) || (kind.blocks && !kind.needs)) continue
    if (hasOwnWildlife(area, kind.id)) {
      if (isUnderDecor(area, cell)) continue
      const own = habitats.get(kind.id) ?? []
      own.push(cell)
      habitats.set(kind.id, own)
    } else if (!kind.blocks || kind.wild) floor.push(cell)
  }
  const grass = floor.filter((cell) => kindAt(cell)?.wild)
  return habitats.set(LAND, grass.length === 0 && (inText || wildTableOf(area)) ? floor : grass)
}

export function habitatsOf(setup: Setup, area: Area): Habitats {
  const habitats = known(setup).get(area) ?? findHabitats(setup, area)
  known(setup).set(area, habitats)
  return habitats
}
