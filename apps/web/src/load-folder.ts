// An author's campaign. It brings the whole kit, so only a page that plays one loads this.
import {
  type CampaignDefinition,
  type FirstDownload,
  type FolderListing,
  pluginsIn,
} from '@tallgrass/assembly'
import { assemble } from '@tallgrass/assembly/standard'
import type { Campaign } from '@tallgrass/engine'
import { exposeKit } from './load-plugins.ts'

/** A host that has said nothing for this long is asked again. */
const PATIENCE_MS = 20_000

interface FolderModule {
  readonly default: { readonly definition: CampaignDefinition; readonly modules: object[] }
}

async function download<T>(url: URL): Promise<T> {
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(), PATIENCE_MS)
  const response = await fetch(url, { signal: silence.signal }).catch(() => undefined)
  clearTimeout(timer)
  const value = response?.ok ? await response.json().catch(() => undefined) : undefined
  if (value) return value
  const cause = response && !response.ok ? `HTTP ${response.status}` : 'no connection'
  throw new Error(`A part of the game could not be downloaded (${cause}).`)
}

/** Its code is trusted, so `listing` comes from the page itself and nowhere else. */
export async function loadFolder(listing: FolderListing, pageUrl: string): Promise<Campaign> {
  const at = (path = ''): URL => new URL(path, pageUrl)
  const [contents, module] = await Promise.all([
    download<FirstDownload>(at(listing.contents)),
    exposeKit().then((): Promise<FolderModule> => import(/* @vite-ignore */ at(listing.code).href)),
  ])
  const { definition, modules } = module.default
  return assemble({
    definition,
    plugins: pluginsIn(modules),
    contents,
    fetcher: {
      map: (id) => download(at(contents.mapUrls[id])),
      script: () => download(at(contents.scriptUrl)),
    },
  })
}
