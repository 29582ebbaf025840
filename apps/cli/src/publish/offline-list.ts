import type { BuiltGame } from '../built-game.ts'
import type { CampaignFiles } from './built-in-files.ts'
import { spritesNamed } from './sprites-named.ts'

/** A file that the service worker stores. One that is named by its content needs no revision. */
export interface StoredFile {
  readonly url: string
  readonly revision: string | null
}

/** Of the files that are no other campaign's share. */
function spritesOf(
  { files, code = '', shares = new Map() }: CampaignFiles,
  sprites: BuiltGame['sprites'],
): string[] {
  const isShare = (url: string): boolean => [...shares.values()].some((one) => one.files.has(url))
  const texts = [...files]
    .filter(([url]) => /\.js(on)?$/.test(url) && !isShare(url))
    .map(([, bytes]) => Buffer.from(bytes).toString())
  return spritesNamed([code, ...texts], [...sprites.keys()])
}

/**
 * The service worker, told to store a campaign's files, and the sprites that it is likely to show.
 * Among several campaigns, each one's sprites wait until it is played.
 */
export function workerStoring(
  worker: string,
  game: CampaignFiles,
  sprites: BuiltGame['sprites'],
  rewritten: readonly StoredFile[] = [],
): string {
  const own = [...[...game.files.keys()].map((url) => ({ url, revision: null })), ...rewritten]
  const later = [...(game.shares ?? [])].map(([id, share]) => [id, spritesOf(share, sprites)])
  return [
    `self.OWN_FILES=${JSON.stringify(own)};`,
    `self.OWN_SPRITES=${JSON.stringify(spritesOf(game, sprites))};`,
    `self.CAMPAIGN_SPRITES=${JSON.stringify(Object.fromEntries(later))};`,
    worker,
  ].join('\n')
}
