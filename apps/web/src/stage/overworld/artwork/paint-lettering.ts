import type { Box, Lettering } from '@tallgrass/areas'
import type { Surface } from '../../surface.ts'

/** More than this would take longer than a frame to lay out. */
const LONGEST = 4000

function wrapped(surface: Surface, paragraph: string, width: number): string[] {
  const [first, ...words] = paragraph.split(' ')
  const lines = [first]
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`
    if (surface.measureText(longer).width > width) lines.push(word)
    else lines[lines.length - 1] = longer
  }
  return lines
}

/** Paints a text object, in the pixels of its own box. */
export function paintLettering(surface: Surface, lettering: Lettering, box: Box): void {
  const { text, font, size, color, styles, align } = lettering
  const face = styles.filter((style) => style === 'bold' || style === 'italic').join(' ')
  const family = /^(sans-serif|serif|monospace)$/.test(font) ? font : JSON.stringify(font)
  surface.beginPath()
  surface.rect(0, 0, box.width, box.height)
  surface.clip()
  surface.font = `${face} ${size}px ${family}, sans-serif`
  surface.fillStyle = color
  const paragraphs = text.slice(0, LONGEST).split('\n')
  const lines = styles.includes('wrap')
    ? paragraphs.flatMap((paragraph) => wrapped(surface, paragraph, box.width))
    : paragraphs
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = surface.measureText('')
  const top = (box.height - lines.length * (ascent + descent)) * align.y
  const stroke = Math.max(1, Math.round(size / 16))
  lines.forEach((line, index) => {
    const { width } = surface.measureText(line)
    const x = (box.width - width) * align.x
    const y = Math.round(top + index * (ascent + descent) + ascent)
    surface.fillText(line, x, y)
    if (styles.includes('underline')) surface.fillRect(x, y + stroke, width, stroke)
    if (styles.includes('strikeout')) surface.fillRect(x, Math.round(y - ascent / 3), width, stroke)
  })
}
