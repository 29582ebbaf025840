import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { BuiltGame } from '../built-game.ts'
import type { CampaignFiles } from './built-in-files.ts'
import { spritesNamed } from './sprites-named.ts'

/** A file that the service worker stores. One that is named by its content needs no revision. */
export interface StoredFile {
  readonly url: string
  readonly revision: string | null
}

/** A campaign's files, and the sprites that it is likely to show. */
export function offlineList(
  { files, code = '' }: CampaignFiles,
  sprites: BuiltGame['sprites'],
): StoredFile[] {
  const texts = [...files]
    .filter(([url]) => /\.js(on)?$/.test(url))
    .map(([, bytes]) => Buffer.from(bytes).toString())
  const pictures = spritesNamed([code, ...texts], [...sprites.keys()])
  return [
    ...[...files.keys()].map((url) => ({ url, revision: null })),
    ...pictures.map((url) => ({ url, revision: hash('md5', readFileSync(`${sprites.get(url)}`)) })),
  ]
}

/** The service worker, told what to store besides the browser game. */
export function workerStoring(code: string, list: readonly StoredFile[]): string {
  return `self.OWN_FILES=${JSON.stringify(list)};\n${code}`
}
