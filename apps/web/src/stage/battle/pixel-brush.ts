import { createSurface } from '../surface.ts'

/** A fixed scatter in [0, 1), so that a picture is the same each time it is painted. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7 + 1) * 43758.5453
  return wave - Math.floor(wave)
}

/** Paints hard-edged shapes, which the canvas's own paths would blur. */
export class PixelBrush {
  private readonly context: CanvasRenderingContext2D

  constructor(width: number, height: number) {
    this.context = createSurface(width, height)
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas
  }

  rect(color: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = color
    this.context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height))
  }

  oval(color: string, x: number, y: number, radiusX: number, radiusY: number): void {
    const rows = Math.round(radiusY)
    for (let row = -rows; row < rows; row++) {
      const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / rows) ** 2))
      this.rect(color, x - half, y + row, half * 2, 1)
    }
  }

  /** A triangle with its tip at (x, y) and a shaded right side; a negative height hangs it. */
  spike(lit: string, shade: string, x: number, y: number, halfWidth: number, height: number): void {
    for (let row = 0; row < Math.abs(height); row++) {
      const half = Math.ceil(((row + 1) / Math.abs(height)) * halfWidth)
      const rowY = y + row * Math.sign(height)
      const ridge = Math.round(half * (0.2 + 0.14 * Math.sin(row / 3 + x)))
      this.rect(lit, x - half, rowY, half * 2, 1)
      this.rect(shade, x + ridge, rowY, half - ridge, 1)
    }
  }

  /** Fills from `y` downwards, with a dithered upper edge. */
  band(color: string, y: number): void {
    const { width, height } = this.canvas
    this.rect(color, 0, y, width, height - y)
    for (let x = 0; x < width; x += 2) {
      this.rect(color, x, y - 1, 1, 1)
      this.rect(color, x + 1, y - 2, 1, 1)
      if (x % 4 === 0) this.rect(color, x, y - 4, 1, 1)
    }
  }

  /** Calls `draw` about every `spacing` pixels across, with a number in [0, 1) to vary it by. */
  across(spacing: number, draw: (x: number, chance: number) => void): void {
    for (let index = -1; index * spacing < this.canvas.width + spacing; index++) {
      draw(
        Math.round((index + scatter(index, spacing) * 0.6) * spacing),
        scatter(index, spacing + 1),
      )
    }
  }
}
