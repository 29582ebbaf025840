import { type Area, type Cell, type Decor, type Rect, TERRAIN } from '@tallgrass/areas'
import { noise } from '../noise.ts'
import { AFLOAT, HUNG } from '../sprite-names.ts'
import { themeNamed } from '../themes.ts'
import { HIDDEN, type Prop, TILE } from './brush.ts'

/** What it takes to draw a part of an area. A game's view of the area is one. */
export interface MapView extends Pick<Area, 'width' | 'height' | 'theme'> {
  /** The part of the area that `terrain` covers. */
  readonly window: Rect
  readonly terrain: readonly string[]
  readonly decor: readonly Decor[]
}

/** The symbol that a view has for a cell, if the cell is in its window. */
export function symbolIn(area: MapView, x: number, y: number): string | undefined {
  return area.terrain[y - area.window.y]?.[x - area.window.x]
}

/** Themes that are walled in by rock and not by trees. */
const ROCKY = ['cave', 'mountain', 'volcano', 'desert']
/** Past the edge of the area, these carry on as they were. */
const ENDLESS = '~#:=,_T-'
/** What furniture can stand on, besides the floor. */
const COVERINGS = '&_,:-'

function covers(piece: Decor, x: number, y: number): boolean {
  return x >= piece.x && y >= piece.y && x < piece.x + piece.width && y < piece.y + piece.height
}

/** A view's terrain as it is drawn: without edges, and with ground under the decor. */
export class TileMap<View extends MapView = MapView> {
  readonly area: View
  /** A room has one kind of wall, `X`, and one kind of floor, `.`. */
  readonly isRoom: boolean
  private readonly grounds = new Map<Decor, string>()

  constructor(area: View) {
    this.area = area
    this.isRoom = themeNamed(area.theme).room ?? false
  }

  /** Outside the area, the fog follows the nearest cell inside. */
  isHidden(x: number, y: number): boolean {
    return this.nearest(x, y) === HIDDEN
  }

  symbolAt(x: number, y: number): string {
    const { width, height, theme, decor } = this.area
    const symbol = this.nearest(x, y)
    if (x < 0 || y < 0 || x >= width || y >= height) {
      if (this.isRoom && symbol !== HIDDEN) return 'X'
      if ((ENDLESS + HIDDEN).includes(symbol)) return symbol
      return ROCKY.includes(theme) ? '#' : 'T'
    }
    if (this.isRoom && symbol === ';') return '.'
    if (symbol !== 'X' && !(this.isRoom && symbol === '#')) return symbol
    const piece = decor.find((each) => covers(each, x, y) && !HUNG.includes(each.sprite))
    if (!piece) return 'X'
    const ground = this.grounds.get(piece) ?? this.groundUnder(piece)
    this.grounds.set(piece, ground)
    return ground
  }

  /** The middle of the bottom edge of a piece. One on a wall hangs as high from either of its rows. */
  footOf({ sprite, x, y, width, height }: Decor): Cell {
    const drops = this.isRoom && HUNG.includes(sprite) && this.symbolAt(x, y + height) === 'X'
    return { x: (x + width / 2) * TILE, y: (y + height + (drops ? 1 : 0)) * TILE }
  }

  /** The tree whose foot is in a cell. Four trees in an aligned square grow as one wide one. */
  treeAt(x: number, y: number): Prop | undefined {
    if (this.symbolAt(x, y) !== 'T') return undefined
    const square = [0, 1, 2, 3].map((corner) =>
      this.symbolAt((x & ~1) + (corner & 1), (y & ~1) + (corner >> 1)),
    )
    const variant = noise(x, y) % 2
    if (square.some((symbol) => symbol !== 'T')) {
      return { frame: `tree/${variant}`, x: (x + 0.5) * TILE, y: (y + 1) * TILE }
    }
    return x & y & 1 ? { frame: `tree-wide/${variant}`, x: x * TILE, y: (y + 1) * TILE } : undefined
  }

  /** Whether anyone can stand in a row of cells. */
  anyOpen({ x, y }: Cell, length: number): boolean {
    const kinds = Array.from({ length }, (_, step) => TERRAIN[this.symbolAt(x + step, y)])
    return kinds.some((kind) => kind && !kind.blocks)
  }

  private nearest(x: number, y: number): string {
    const { width, height } = this.area
    const column = Math.max(0, Math.min(x, width - 1))
    return symbolIn(this.area, column, Math.max(0, Math.min(y, height - 1))) ?? HIDDEN
  }

  /** Decor stands on whatever lies on both sides of it, or else on plain ground. */
  private groundUnder(piece: Decor): string {
    const { x, y, width, height, sprite } = piece
    if (AFLOAT.includes(sprite)) return '~'
    if (this.isRoom) return this.floorAround(piece)
    const sides = [this.nearest(x - 1, y + height - 1), this.nearest(x + width, y + height - 1)]
    return sides[0] === sides[1] && `${COVERINGS};`.includes(sides[0]) ? sides[0] : '.'
  }

  /** Furniture stands in groups, so this looks past its neighbours for what most of them are on. */
  private floorAround({ x, y, width, height }: Decor): string {
    for (const reach of [1, 2, 3]) {
      const across = Array.from({ length: width }, (_, step) => [
        this.nearest(x + step, y - reach),
        this.nearest(x + step, y + height - 1 + reach),
      ])
      const down = Array.from({ length: height }, (_, step) => [
        this.nearest(x - reach, y + step),
        this.nearest(x + width - 1 + reach, y + step),
      ])
      const open = [...across, ...down].flat().filter((symbol) => !'X#|'.includes(symbol))
      if (open.length === 0) continue
      const isMost = (covering: string): boolean =>
        open.filter((symbol) => symbol === covering).length * 2 > open.length
      return [...COVERINGS].find(isMost) ?? '.'
    }
    return '.'
  }
}
