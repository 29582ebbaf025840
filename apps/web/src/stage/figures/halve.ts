import { createSurface } from '../surface.ts'

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const

/** An icon made from a battle sprite. At its edge the darkest of four pixels wins, to keep the outline. */
export function halve(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const small = createSurface(Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2))
  const { width, height } = small.canvas
  // With a clear margin, so that every pixel has neighbours.
  const from = canvas.getContext('2d')?.getImageData(-2, -2, width * 2 + 4, height * 2 + 4)
  if (!from) return canvas
  const { data } = from
  const to = small.createImageData(width, height)
  const lightOf = (at: number): number => data[at] + data[at + 1] + data[at + 2]
  const solidAt = (x: number, y: number): number[] =>
    CORNERS.map(([dx, dy]) => ((y * 2 + 2 + dy) * from.width + x * 2 + 2 + dx) * 4).filter(
      (at) => data[at + 3] > 0,
    )
  const isFilled = (x: number, y: number): boolean => solidAt(x, y).length >= 2
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isFilled(x, y)) continue
      const darkestFirst = solidAt(x, y).sort((a, b) => lightOf(a) - lightOf(b))
      const isInside =
        isFilled(x - 1, y) && isFilled(x + 1, y) && isFilled(x, y - 1) && isFilled(x, y + 1)
      const at = darkestFirst[isInside ? darkestFirst.length >> 1 : 0]
      to.data.set(data.subarray(at, at + 4), (y * width + x) * 4)
    }
  }
  small.putImageData(to, 0, 0)
  return small.canvas
}
