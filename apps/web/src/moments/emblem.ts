import { hashText } from '@tallgrass/engine'

const SIDE = 16

/** Whether a point, from the middle and mirrored into one quarter, lies inside each shape. */
const SHAPES: readonly ((x: number, y: number) => boolean)[] = [
  (x, y) => x + y <= 7,
  (x, y) => x + y <= 10 && Math.max(x, y) < 7,
  (x, y) => x + y <= 7 || Math.max(x, y) < 5,
  (x, y) => x * y <= 9 && Math.max(x, y) < 7,
  (x, y) => Math.hypot(Math.max(x, y) - 3.5, Math.min(x, y)) < 3.4,
  (x, y) => x < 6 && x / 2 + y <= 7,
]

/** SVG paths of a badge's pixels. Its name chooses its shape. */
export function emblemOf(name: string): Record<'outline' | 'light' | 'shade', string> {
  const shape = SHAPES[Math.abs(hashText(name)) % SHAPES.length]
  const holds = (x: number, y: number): boolean => shape(Math.abs(x - 7.5), Math.abs(y - 7.5))
  const paths = { outline: '', light: '', shade: '' }
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const pixel = `M${x} ${y}h1v1h-1z`
      if (holds(x, y)) paths[holds(x + 2, y + 2) ? 'light' : 'shade'] += pixel
      else if (holds(x - 1, y) || holds(x + 1, y) || holds(x, y - 1) || holds(x, y + 1))
        paths.outline += pixel
    }
  }
  return paths
}
