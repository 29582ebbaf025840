/** A region of the plane: says whether a point is inside. */
export type Shape = (x: number, y: number) => boolean

export function oval(centreX: number, centreY: number, radiusX: number, radiusY = radiusX): Shape {
  return (x, y) => ((x - centreX) / radiusX) ** 2 + ((y - centreY) / radiusY) ** 2 <= 1
}

/** The corners are given flat: x, y, x, y... */
export function polygon(...corners: number[]): Shape {
  return (x, y) => {
    let inside = false
    for (let index = 0; index < corners.length; index += 2) {
      const next = (index + 2) % corners.length
      const [fromX, fromY] = [corners[index], corners[index + 1]]
      const [toX, toY] = [corners[next], corners[next + 1]]
      if (fromY > y === toY > y) continue
      if (x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)) inside = !inside
    }
    return inside
  }
}

/** A thick line with round ends, which tapers from `radius` to `endRadius`. */
export function limb(
  [fromX, fromY, toX, toY]: readonly [number, number, number, number],
  radius: number,
  endRadius = radius,
): Shape {
  const [spanX, spanY] = [toX - fromX, toY - fromY]
  return (x, y) => {
    const along = ((x - fromX) * spanX + (y - fromY) * spanY) / (spanX ** 2 + spanY ** 2)
    const share = Math.max(0, Math.min(1, along))
    const distance = Math.hypot(x - fromX - spanX * share, y - fromY - spanY * share)
    return distance <= radius + (endRadius - radius) * share
  }
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y))
}

export function overlap(first: Shape, second: Shape): Shape {
  return (x, y) => first(x, y) && second(x, y)
}

/** Moves a shape that was drawn about the origin; a `direction` of -1 mirrors it. */
export function placed(shape: Shape, atX: number, atY: number, direction = 1): Shape {
  return (x, y) => shape((x - atX) * direction, y - atY)
}
