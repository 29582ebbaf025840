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
    const squared = (x - fromX - spanX * share) ** 2 + (y - fromY - spanY * share) ** 2
    return squared <= (radius + (endRadius - radius) * share) ** 2
  }
}

/** Limbs end to end, through joints that are given flat: x, y, radius, x, y, radius... */
export function chain(...joints: number[]): Shape {
  const links: Shape[] = []
  for (let index = 0; index + 3 < joints.length; index += 3) {
    const [fromX, fromY, radius, toX, toY, endRadius] = joints.slice(index)
    links.push(limb([fromX, fromY, toX, toY], radius, endRadius))
  }
  return union(...links)
}

export function union(...shapes: Shape[]): Shape {
  return (x, y) => shapes.some((shape) => shape(x, y))
}

export function overlap(first: Shape, second: Shape): Shape {
  return (x, y) => first(x, y) && second(x, y)
}

/** Moves and enlarges a shape that was drawn about the origin; a `direction` of -1 mirrors it. */
export function placed(shape: Shape, atX: number, atY: number, direction = 1, zoom = 1): Shape {
  return (x, y) => shape(((x - atX) * direction) / zoom, (y - atY) / zoom)
}
