import { quoted } from '../reading/printable.ts'
import type { Source } from './source.ts'

/** Tiled's `#rrggbb` or `#aarrggbb`, as `#rrggbbaa`. */
export function colorOf(source: Source, text: string | undefined): string | undefined {
  if (!text) return undefined
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? []
  if (rgb) return `#${rgb}${alpha}`.toLowerCase()
  source.notice(`The colour ${quoted(text)} is ignored: write it as #rrggbb or #aarrggbb.`)
  return undefined
}

/** One tint on top of another. */
export function multiplied(first?: string, second?: string): string | undefined {
  if (!first || !second) return first ?? second
  const channels = [1, 3, 5, 7].map((at) => {
    const [a, b] = [first, second].map((color) => Number.parseInt(color.slice(at, at + 2), 16))
    return Math.round((a * b) / 255)
  })
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}
