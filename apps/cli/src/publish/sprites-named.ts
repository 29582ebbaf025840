import { FORMS, type Form } from '@tallgrass/dex/standard'
import { lineOf } from '@tallgrass/dex/standard/journey'

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/[\p{M}'’]/gu, '')
  return plain.toLowerCase().match(/[a-z]+/g) ?? []
}

function familyOf(form: Form): number {
  return (lineOf(form).at(-1) ?? form).number
}

/**
 * Those of these sprites that a campaign is likely to show: of each item that its texts name, and
 * of each species with its whole family. A word that is there by chance costs only a download.
 */
export function spritesNamed(texts: readonly string[], sprites: readonly string[]): string[] {
  const words = new Set(texts.flatMap((text) => [...new Set(wordsOf(text))]))
  const isNamed = (name: string): boolean => wordsOf(name).every((word) => words.has(word))
  const families = new Set(FORMS.filter(({ name }) => isNamed(name)).map(familyOf))
  const relatives = FORMS.filter((form) => families.has(familyOf(form)))
  const numbers = new Set(relatives.map(({ number }) => number))
  return sprites.filter((url) => {
    const [, kind, name] = url.split(/[/.]/)
    if (kind === 'items') return isNamed(name)
    // Rare as they are, they would double the download. Offline, the usual colours stand in.
    if (kind.startsWith('shiny-')) return false
    const number = Number.parseInt(name, 10)
    return Number.isNaN(number) || numbers.has(number)
  })
}
