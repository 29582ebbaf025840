import type { Cell, Rect } from '@tallgrass/areas'
import { boundsOf } from './land.ts'
import type { Size } from './use-size.ts'

export const ZOOMS = { least: 1, most: 5 }
/** CSS pixels that the cursor keeps from the window's edge, to leave room for a pin and a name. */
const ELBOW_ROOM = 52

/** What the player has asked to see: a point of the picture for the middle of the window. */
export interface Aim extends Cell {
  readonly zoom: number
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

function middleOf({ x, y, width, height }: Rect): Cell {
  return { x: x + width / 2, y: y + height / 2 }
}

/** Where a window of some size lies on the picture. Each change returns the aim that it leads to. */
export class Camera {
  readonly size: Size
  readonly zoom: number
  /** What can be scrolled to: the land, and sea enough to fill the window. */
  readonly extent: Rect
  /** The window's corner, in CSS pixels from that of the extent. */
  readonly scroll: Cell

  constructor(bounds: Rect, size: Size, { x, y, zoom }: Aim) {
    const width = Math.ceil(Math.max(bounds.width, size.width / zoom))
    const height = Math.ceil(Math.max(bounds.height, size.height / zoom))
    const middle = middleOf(bounds)
    this.size = size
    this.zoom = zoom
    const corner = { x: Math.round(middle.x - width / 2), y: Math.round(middle.y - height / 2) }
    this.extent = { ...corner, width, height }
    const wanted = this.toSheet({ x, y })
    this.scroll = {
      x: Math.round(clamp(wanted.x - size.width / 2, 0, width * zoom - size.width)),
      y: Math.round(clamp(wanted.y - size.height / 2, 0, height * zoom - size.height)),
    }
  }

  /** A point of the picture, in CSS pixels from the extent's corner. */
  toSheet({ x, y }: Cell): Cell {
    return { x: (x - this.extent.x) * this.zoom, y: (y - this.extent.y) * this.zoom }
  }

  /** The point of the picture under a point of the window. */
  toPicture({ x, y }: Cell): Cell {
    const { extent, scroll, zoom } = this
    return { x: extent.x + (scroll.x + x) / zoom, y: extent.y + (scroll.y + y) / zoom }
  }

  sees(point: Cell): boolean {
    const { x, y } = this.toSheet(point)
    const [across, down] = [x - this.scroll.x, y - this.scroll.y]
    return across >= 0 && down >= 0 && across <= this.size.width && down <= this.size.height
  }

  /** By CSS pixels. */
  panned(x: number, y: number): Aim {
    const middle = { x: this.size.width / 2 + x, y: this.size.height / 2 + y }
    return { ...this.toPicture(middle), zoom: this.zoom }
  }

  /** This point of the picture stays where it is in the window. */
  zoomed(steps: number, about: Cell): Aim {
    const zoom = clamp(this.zoom + steps, ZOOMS.least, ZOOMS.most)
    const { x, y } = this.panned(0, 0)
    const share = this.zoom / zoom
    return { x: about.x + (x - about.x) * share, y: about.y + (y - about.y) * share, zoom }
  }

  /** The least move that brings a point well into view. */
  showing(point: Cell): Aim {
    const { x, y } = this.toSheet(point)
    const shortfall = (at: number, span: number): number => {
      const room = Math.min(span / 2, Math.max(ELBOW_ROOM, span / 4))
      return at - clamp(at, room, span - room)
    }
    const { width, height } = this.size
    return this.panned(shortfall(x - this.scroll.x, width), shortfall(y - this.scroll.y, height))
  }
}

/** Shows the whole land if that can be read, else all these points, and at worst the first of them. */
export function openingAim(bounds: Rect, size: Size, points: readonly Cell[]): Aim {
  const fitting = ({ width, height }: Rect, room: number): number =>
    Math.floor(Math.min((size.width - room) / width, (size.height - room) / height))
  const whole = fitting(bounds, -3 * ELBOW_ROOM)
  const zoom = clamp(Math.max(whole, Math.floor(Math.min(size.width, size.height) / 280)), 2, 4)
  const wanted = boundsOf(points, 1)
  const fits = fitting(wanted, 2 * ELBOW_ROOM)
  if (fits < ZOOMS.least) return { ...points[0], zoom }
  return { ...middleOf(wanted), zoom: Math.min(zoom, fits) }
}
