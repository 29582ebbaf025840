import type { Json, Rect } from '../area/area.ts'
import { quoted } from '../reading/printable.ts'
import { TERRAIN } from '../terrain/terrain.ts'
import { TerrainSymbols } from '../terrain/terrain-symbols.ts'
import { isBuiltIn } from './built-in-art.ts'
import type { FlatLayer } from './flatten-layers.ts'
import type { Source } from './source.ts'
import { findTile, type LoadedTileset } from './tilesets.ts'

const REMEMBERED_TILES = 65_536

/** The terrain that tiles give their cells by the property `terrain`. The topmost counts. */
export class TileTerrain {
  readonly symbols = new TerrainSymbols()
  /** Whether a tile has been painted that is not of the game's own tileset. */
  hasOwnArt = false
  /** That of the first built-in tileset that has been painted with. */
  theme: Json | undefined
  private readonly source: Source
  private readonly tilesets: readonly LoadedTileset[]
  private readonly width: number
  private readonly takesAny: boolean
  private readonly cells: (string | undefined)[] = []

  /** Unless it `takesAny`, a name that is no built-in terrain is some other engine's. */
  constructor(source: Source, tilesets: readonly LoadedTileset[], bounds: Rect, takesAny: boolean) {
    this.source = source
    this.tilesets = tilesets
    this.width = bounds.width
    this.takesAny = takesAny
  }

  /** Makes the function that notes each tile of a layer, by its column and row in the area. */
  painterOf(flat: FlatLayer): (x: number, y: number, tile: number) => void {
    const known = new Map<number, string>()
    return (x, y, tile) => {
      const symbol = known.get(tile) ?? this.symbolOf(flat, tile)
      if (known.size < REMEMBERED_TILES) known.set(tile, symbol)
      if (symbol) this.cells[y * this.width + x] = symbol
    }
  }

  /** Water that also collides stays water, so that it can be crossed by one who surfs. */
  over(walls: readonly string[]): string[] {
    if (this.cells.length === 0) return [...walls]
    return walls.map((row, y) =>
      row.replace(/./g, (wall, x) => {
        const symbol = this.cells[y * this.width + x] ?? wall
        return wall === 'X' && !TERRAIN[symbol]?.blocks ? wall : symbol
      }),
    )
  }

  private symbolOf({ layer }: FlatLayer, id: number): string {
    const { tile, tileset } = findTile(this.tilesets, id)
    if (isBuiltIn(tileset)) this.theme ??= tileset?.properties.theme
    else this.hasOwnArt = true
    if (isBuiltIn(tileset) && (tile?.type || tile?.class)) {
      const what = `The layer ${quoted(layer.name)} is painted with ${quoted(tileset?.name ?? '')}`
      this.source.notice(
        `${what}, which is left out. Put those on an object layer, with Insert Tile.`,
      )
    }
    const parts = [tile?.properties, layer.properties, tileset?.properties]
    const name = parts.map((part) => part?.terrain ?? part?.Terrain).find(Boolean)
    if (typeof name !== 'string') return ''
    if (this.takesAny) return this.symbols.of(name)
    const symbol = TerrainSymbols.builtIn(name)
    if (!symbol) this.source.notice(`The terrain ${quoted(name)} is not built in, and is ignored.`)
    return symbol ?? ''
  }
}
