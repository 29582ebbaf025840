import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** What a campaign brings to a site. */
export interface CampaignFiles {
  /** By their URLs, which change with their content. */
  readonly files: ReadonlyMap<string, Uint8Array>
  /** Its code, where that is a part of the browser game and so not among its files. */
  readonly code?: string
}

/** What build-campaigns.ts writes for each campaign that comes in pieces. */
interface PieceList {
  readonly urls: readonly string[]
  readonly code: string
}

/** The pieces of these built-in campaigns, from the folder of the built game. */
export function builtInFiles(folder: string, ids: readonly string[]): CampaignFiles {
  const lists = ids
    .map((id) => join(folder, `campaign/${id}.json`))
    .filter((file) => existsSync(file))
    .map((file): PieceList => JSON.parse(readFileSync(file, 'utf8')))
  const urls = lists.flatMap((list) => list.urls)
  return {
    files: new Map(urls.map((url) => [url, readFileSync(join(folder, url))])),
    code: lists.map(({ code }) => code).join('\n'),
  }
}
