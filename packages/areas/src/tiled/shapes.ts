import type { Cell } from '../area/area.ts'
import { boxMatrix, cornersOf, type Matrix, mapped } from '../area/placement.ts'
import type { TiledObject } from './format.ts'

/** An outline. One that is not a line is closed, and has an inside. */
export interface Shape {
  readonly points: readonly Cell[]
  readonly isLine: boolean
}

export function moved({ points, isLine }: Shape, matrix: Matrix): Shape {
  return { points: points.map((point) => mapped(matrix, point)), isLine }
}

/** The shape of anything but a tile object, in its layer's pixels. */
export function shapeOf(object: TiledObject): Shape {
  const { x = 0, y = 0, rotation, polygon, polyline } = object
  const isLine = !polygon?.length && Boolean(polyline?.length)
  return moved({ points: pointsOf(object), isLine }, boxMatrix({ x, y, rotation }))
}

function pointsOf(object: TiledObject): readonly Cell[] {
  const { width = 0, height = 0, polygon, polyline } = object
  if (polygon?.length) return polygon
  if (polyline?.length) return polyline
  if (object.point) return [{ x: 0, y: 0 }]
  if (width <= 0 || height <= 0) return cornersOf(width, height)
  if (object.ellipse) return rounded(width, height, { x: width / 2, y: height / 2 })
  const radius = Math.min(width, height) / 2
  if (object.capsule) return rounded(width, height, { x: radius, y: radius })
  return cornersOf(width, height)
}

/** A rectangle whose corners are quarters of an ellipse, true to about a hundredth of a pixel. */
function rounded(width: number, height: number, radius: Cell): Cell[] {
  const steps = Math.min(256, Math.ceil(6 * Math.sqrt(Math.max(radius.x, radius.y))))
  return cornersOf(width - 2 * radius.x, height - 2 * radius.y).flatMap((centre, corner) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((corner + 2 + step / steps) * Math.PI) / 2
      return {
        x: centre.x + radius.x * (1 + Math.cos(angle)),
        y: centre.y + radius.y * (1 + Math.sin(angle)),
      }
    }),
  )
}
