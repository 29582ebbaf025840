import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** What a campaign brings to a site. */
export interface CampaignFiles {
  /** By their URLs, which change with their content. */
  readonly files: ReadonlyMap<string, Uint8Array>
  /** Its code, where that is a part of the browser game and so not among its files. */
  readonly code?: string
  /** On a site of several campaigns, the share of each in those files, by its id. */
  readonly shares?: ReadonlyMap<string, CampaignFiles>
}

/** What build-campaigns.ts writes for each campaign that comes in pieces. */
interface PieceList {
  readonly urls: readonly string[]
  readonly code: string
}

function piecesOf(folder: string, id: string): CampaignFiles {
  const list = join(folder, `campaign/${id}.json`)
  if (!existsSync(list)) return { files: new Map() }
  const { urls, code }: PieceList = JSON.parse(readFileSync(list, 'utf8'))
  return { files: new Map(urls.map((url) => [url, readFileSync(join(folder, url))])), code }
}

/** The pieces of these built-in campaigns, from the folder of the built game. */
export function builtInFiles(folder: string, ids: readonly string[]): CampaignFiles {
  if (ids.length === 1) return piecesOf(folder, ids[0])
  const shares = ids
    .map((id) => [id, piecesOf(folder, id)] as const)
    .filter(([, { files }]) => files.size > 0)
  return { files: new Map(shares.flatMap(([, { files }]) => [...files])), shares: new Map(shares) }
}
