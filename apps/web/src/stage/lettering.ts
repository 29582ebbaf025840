// Words as a picture: the logo, and the headings of moments.
import { type Ink, ink, inks, luck, NO_INK, shaded, tone } from './pixels.ts'
import { createSurface, type Surface } from './surface.ts'

/** At this size, one of the font's pixels is one of the canvas's. */
const FONT_SIZE = 20
const CAP_HEIGHT = 15
const LINE_HEIGHT = 21
const RIM = '#fffdf5'

export interface Finish {
  /** From the top of a capital to its foot. */
  readonly face: readonly Ink[]
  /** Grass of these colours grows up the letters. */
  readonly grass?: readonly Ink[]
  readonly side: string
  readonly outline: string
}

export const GILDED: Finish = {
  face: inks('#fff8c8 #ffe068 #ffe068 #ec9c34'),
  side: '#9c2c48',
  outline: '#2b2340',
}
export const GRASSY: Finish = {
  face: inks('#fffdf5 #fff8c8 #ffe068 #ffe068'),
  grass: inks('#94d858 #4ca848 #2c7c48'),
  side: '#1c4c40',
  outline: '#14282c',
}

export function loadLetteringFont(): Promise<unknown> {
  return document.fonts.load(`${FONT_SIZE}px Text`).catch(() => {})
}

function pen(width: number, height: number, size: number): Surface {
  const surface = createSurface(width, height)
  surface.font = `${FONT_SIZE * size}px Text, sans-serif`
  surface.letterSpacing = `${size > 1 ? 1 : 0}px`
  return surface
}

function marginOf(size: number): number {
  return size * 2 + 3
}

function wrap(text: string, width: number, measure: (line: string) => number): string[] {
  const lines: string[] = []
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && measure(joined) <= width) lines[lines.length - 1] = joined
    else lines.push(word)
  }
  return lines
}

/** Says which pixels the letters cover. Enlarged letters are made bolder, with their steps rounded. */
function maskOf(surface: Surface, size: number): (x: number, y: number) => boolean {
  const { width, height } = surface.canvas
  const { data } = surface.getImageData(0, 0, width, height)
  const mask = new Uint8Array(width * height)
  const isSet = (at: number): boolean => data[at * 4 + 3] > 127
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1])
  for (let at = 0; at < mask.length; at++) {
    let count = 0
    for (const offset of around) count += Number(isSet(at + offset))
    mask[at] = Number(size > 1 ? count >= (size > 2 ? 3 : 4) : isSet(at))
  }
  return (x, y) => mask[y * width + x] === 1
}

function faceOf(surface: Surface, size: number, { face, grass }: Finish): HTMLCanvasElement {
  const covers = maskOf(surface, size)
  const shine = ink(RIM)
  return shaded(surface.canvas.width, surface.canvas.height, (x, y) => {
    if (!covers(x, y)) return NO_INK
    const down = ((y - marginOf(size) + size) % (LINE_HEIGHT * size)) / size - 1
    const blade = Math.floor(x / (size + 2))
    const tip = 6.5 + luck(blade) * 3.5 + (x % (size + 2)) * (2.6 / size)
    if (grass && down > tip) {
      const isEdge = !covers(x, y + 1) || !covers(x + 1, y)
      return isEdge ? grass[size > 1 ? 2 : 1] : tone(grass.slice(0, 2), (down - tip) / 5, x, y, 0)
    }
    return covers(x, y - 1) ? tone(face, (down / CAP_HEIGHT) * face.length, x, y) : shine
  })
}

/** The face's shape in one colour, grown by `reach` all round and by `drop` more downwards. */
function grown(face: HTMLCanvasElement, color: string, reach: number, drop: number): Surface {
  const surface = createSurface(face.width, face.height)
  for (let x = -reach; x <= reach; x++) {
    const rise = Math.floor(Math.sqrt(reach * (reach + 0.9) - x * x))
    for (let y = -rise; y <= rise + drop; y++) surface.drawImage(face, x, y)
  }
  surface.globalCompositeOperation = 'source-in'
  surface.fillStyle = color
  surface.fillRect(0, 0, face.width, face.height)
  surface.globalCompositeOperation = 'source-over'
  return surface
}

function draw(lines: readonly string[], widths: number[], size: number, finish: Finish): Surface {
  const margin = marginOf(size)
  const width = Math.max(...widths) + margin * 2
  const surface = pen(width, lines.length * LINE_HEIGHT * size + margin * 2, size)
  lines.forEach((line, row) => {
    const baseline = margin + (row * LINE_HEIGHT + CAP_HEIGHT) * size
    surface.fillText(line, Math.round((width - widths[row]) / 2), baseline)
  })
  return emboss(surface, size, finish)
}

/** Gives whatever is on a surface a face, a side and an outline, as if it were letters of this size. */
export function emboss(surface: Surface, size: number, finish: Finish): Surface {
  const face = faceOf(surface, size, finish)
  const drop = size + 1
  const whole = grown(face, finish.outline, size > 1 ? size + 2 : 2, drop)
  if (size > 1) {
    whole.drawImage(grown(face, RIM, size + 1, drop).canvas, 0, 0)
    whole.drawImage(grown(face, finish.outline, size - 1, drop).canvas, 0, 0)
  }
  whole.drawImage(grown(face, finish.side, 0, drop).canvas, 0, 0)
  whole.drawImage(face, 0, 0)
  return whole
}

/** As large as fits the room, on as many lines as it takes. At its smallest it may still overrun. */
export function letter(
  text: string,
  finish: Finish,
  room: { width: number; height: number },
): HTMLCanvasElement {
  for (let size = 4; ; size--) {
    const ruler = pen(1, 1, size)
    const measure = (line: string): number => Math.ceil(ruler.measureText(line).width)
    const width = room.width - marginOf(size) * 2
    const lines = wrap(text, width, measure)
    const widths = lines.map(measure)
    const height = lines.length * LINE_HEIGHT * size + marginOf(size) * 2
    if (size === 1 || (height <= room.height && Math.max(...widths) <= width))
      return draw(lines, widths, size, finish).canvas
  }
}
