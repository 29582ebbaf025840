import {
  type Contents,
  type Download,
  type Fetcher,
  type FirstDownload,
  fetcherFor,
  pluginsIn,
} from '@tallgrass/assembly'
import { assemble } from '@tallgrass/assembly/standard'
import type { Campaign } from '@tallgrass/engine'
import { definition, FIRST_DOWNLOAD, modules } from '../dist/story-code.ts'

export function storyWith(contents: Contents, fetcher?: Fetcher): Campaign {
  return assemble({ definition, plugins: pluginsIn(modules), contents, fetcher })
}

/** As a page plays it: with the first map, and the way to the rest. */
export async function downloadStory(download: Download): Promise<Campaign> {
  const contents = await download<FirstDownload>(FIRST_DOWNLOAD)
  return storyWith(contents, fetcherFor(contents, download))
}
