import { basename, resolve } from 'node:path'
import { CAMPAIGNS } from '@tallgrass/campaigns'

export interface GameNames {
  readonly id: string
  readonly title: string
}

const LONGEST_ID = 40

function idFrom(words: readonly string[]): string {
  const latin = words
    .join('-')
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
  const id = (latin.slice(0, LONGEST_ID).match(/[a-z0-9]+/g) ?? []).join('-')
  const fits = /^[a-z]/.test(id) && !CAMPAIGNS.some((campaign) => campaign.id === id)
  return fits ? id : `my-${id || 'game'}`
}

/** `misty-isle` and `MistyIsle` are both the game "Misty Isle". */
export function namesFor(folder: string): GameNames {
  const words = basename(resolve(folder))
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[\s\p{Cc}_-]+/u)
    .filter(Boolean)
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ')
  return { id: idFrom(words), title: title || 'My Game' }
}
