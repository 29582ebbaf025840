// An author's campaign. It brings the whole kit, so only a page that plays one loads this.
import {
  type CampaignDefinition,
  type FirstDownload,
  type FolderListing,
  fetcherFor,
  pluginsIn,
} from '@tallgrass/assembly'
import { assemble } from '@tallgrass/assembly/standard'
import type { Campaign } from '@tallgrass/engine'
import { downloadFrom } from './download.ts'
import { exposeKit } from './load-plugins.ts'

interface FolderModule {
  readonly default: { readonly definition: CampaignDefinition; readonly modules: object[] }
}

/** Its code is trusted, so `listing` comes from the page itself and nowhere else. */
export async function loadFolder(listing: FolderListing, pageUrl: string): Promise<Campaign> {
  const download = downloadFrom(pageUrl)
  const code = new URL(listing.code, pageUrl).href
  const [contents, module] = await Promise.all([
    download<FirstDownload>(listing.contents),
    exposeKit().then((): Promise<FolderModule> => import(/* @vite-ignore */ code)),
  ])
  const { definition, modules } = module.default
  const fetcher = fetcherFor(contents, download)
  return assemble({ definition, plugins: pluginsIn(modules), contents, fetcher })
}
