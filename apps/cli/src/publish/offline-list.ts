import type { BuiltGame } from '../built-game.ts'
import type { CampaignFiles } from './built-in-files.ts'
import { spritesNamed } from './sprites-named.ts'

/** A file that the service worker stores. One that is named by its content needs no revision. */
export interface StoredFile {
  readonly url: string
  readonly revision: string | null
}

/** The service worker, told to store a campaign's files, and the sprites that it is likely to show. */
export function workerStoring(
  worker: string,
  { files, code = '' }: CampaignFiles,
  sprites: BuiltGame['sprites'],
  rewritten: readonly StoredFile[] = [],
): string {
  const texts = [...files]
    .filter(([url]) => /\.js(on)?$/.test(url))
    .map(([, bytes]) => Buffer.from(bytes).toString())
  const own = [...[...files.keys()].map((url) => ({ url, revision: null })), ...rewritten]
  return [
    `self.OWN_FILES=${JSON.stringify(own)};`,
    `self.OWN_SPRITES=${JSON.stringify(spritesNamed([code, ...texts], [...sprites.keys()]))};`,
    worker,
  ].join('\n')
}
