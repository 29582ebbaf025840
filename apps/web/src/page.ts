import type { FolderListing } from '@tallgrass/assembly'

/** What `tallgrass serve` and `tallgrass build` write into the page. Code is named nowhere else. */
interface Page {
  readonly plugins?: readonly string[]
  readonly areas?: string
  /** The campaign that has the focus at first. */
  readonly campaign?: string
  /** The only built-in campaign on offer. */
  readonly only?: string
  readonly folder?: FolderListing
  /** The URL of a copy of PokeAPI/sprites, in place of the usual one. */
  readonly spriteSource?: string
  /** The URL that tells of edits to the plug-ins. */
  readonly reload?: string
  /** The URL that tells of edits to the folder. */
  readonly development?: string
}

export const page: Page = JSON.parse(
  globalThis.document?.getElementById('tallgrass-launch')?.textContent ?? '{}',
)

export const pluginUrls: readonly string[] = (page.plugins ?? []).map(
  (path) => new URL(path, document.baseURI).href,
)

/** By its id and not its path, since some hosts give each upload a new one. */
export const storageName: string = page.folder ? `tallgrass:${page.folder.id}` : 'tallgrass'
