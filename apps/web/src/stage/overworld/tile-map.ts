import { type Cell, type Decor, TERRAIN } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { type AreaView, HIDDEN } from '@tallgrass/overworld'
import { symbolIn, TILE } from './land.ts'
import type { Prop } from './props.ts'

/** Themes that are walled in by rock and not by trees. */
const ROCKY = ['cave', 'mountain', 'volcano']
/** Past the edge of the area, these carry on as they were. */
const ENDLESS = '~#:=,_T'

function covers(piece: Decor, x: number, y: number): boolean {
  return x >= piece.x && y >= piece.y && x < piece.x + piece.width && y < piece.y + piece.height
}

/** A view's terrain as it is drawn: without edges, and with ground under the decor. */
export class TileMap {
  readonly area: AreaView

  constructor(area: AreaView) {
    this.area = area
  }

  /** Outside the area, the fog follows the nearest cell inside. */
  isHidden(x: number, y: number): boolean {
    return this.nearest(x, y) === HIDDEN
  }

  symbolAt(x: number, y: number): string {
    const { width, height, theme, decor } = this.area
    const symbol = this.nearest(x, y)
    if (x < 0 || y < 0 || x >= width || y >= height) {
      if ((ENDLESS + HIDDEN).includes(symbol)) return symbol
      return ROCKY.includes(theme) ? '#' : 'T'
    }
    const piece = symbol === 'X' ? decor.find((each) => covers(each, x, y)) : undefined
    return piece ? this.groundUnder(piece) : symbol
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
  private groundUnder({ x, y, width, height, sprite }: Decor): string {
    if (sprite === 'boat') return '~'
    const sides = [this.nearest(x - 1, y + height - 1), this.nearest(x + width, y + height - 1)]
    return sides[0] === sides[1] && '_,:'.includes(sides[0]) ? sides[0] : '.'
  }
}
