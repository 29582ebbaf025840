import type { Area } from '@tallgrass/areas'
import type { Book, Script } from '@tallgrass/gameplay/story'
import type { Assets } from '@tallgrass/overworld'

/** What a game needs of its folder before it has any of the maps. It is plain JSON. */
export interface FolderIndex
  extends Assets,
    Pick<Book, 'starters' | 'trainers' | 'badges' | 'chart' | 'flags'> {
  /** Each map's name, by its id. */
  readonly areaNames: Readonly<Record<string, string>>
  readonly hasScript: boolean
  /** A scene offers the starters, so the opening does not. */
  readonly givesStarter: boolean
}

/** A campaign's folder, compiled. A browser may have only the index and the first map at hand. */
export interface Contents {
  readonly index: FolderIndex
  readonly maps: Readonly<Record<string, Area>>
  readonly script?: Script
  /** As much of the script as the opening scene needs, until the whole has come. */
  readonly excerpt?: Script
}

/** Downloads what `Contents` lacks. */
export interface Fetcher {
  map(id: string): Promise<Area>
  script(): Promise<Script>
}

/** Fetches and parses a JSON file, by its URL from the page. */
export type Download = <T>(url: string) => Promise<T>

/** What a page says of the folder that it plays. URLs are from the page, and change with their content. */
export interface FolderListing {
  readonly id: string
  readonly title: string
  readonly about?: string
  /** The number of the species on the title screen's button. */
  readonly mascot: number
  /** The title screen's tune, and its URL if it is the campaign's own. */
  readonly music?: { readonly name: string; readonly url?: string }
  /** The URLs of art/icon.png and art/title.png. */
  readonly icon?: string
  readonly picture?: string
  /** The URL of the module that `bundleFolder` makes. */
  readonly code: string
  /** The URL of its `FirstDownload`. */
  readonly contents: string
}

/** The index and the first map, with the URLs of the rest. */
export interface FirstDownload extends Contents {
  readonly mapUrls: Readonly<Record<string, string>>
  readonly scriptUrl?: string
}

/** What `tallgrass serve` tells a page of its folder, whenever that changes. */
export interface FolderState {
  /** The last version that could be played, if there has been one. */
  readonly folder?: FolderListing
  /** Why the folder cannot be played as it is now. */
  readonly errors: readonly string[]
  /** Whatever else `check` would say. */
  readonly warnings: readonly string[]
}
