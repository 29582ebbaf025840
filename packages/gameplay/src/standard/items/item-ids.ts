import { hashText } from '@tallgrass/engine'

/** `King's Rock` becomes `kings-rock`. A name in another script is told apart by a number. */
export function idOfName(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}'’.]/gu, '')
    .toLowerCase()
  const words = plain.split(/[^a-z0-9]+/).filter(Boolean)
  const isSpelt = words.length > 0 && !/[^\P{L}a-z]/u.test(plain)
  return [...words, ...(isSpelt ? [] : [hashText(name)])].join('-')
}
