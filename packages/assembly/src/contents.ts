import type { Area } from '@tallgrass/areas'
import type { Book, Script } from '@tallgrass/gameplay/story'
import type { Assets } from '@tallgrass/overworld'

/** What a game needs of its folder before it has any of the maps. It is plain JSON. */
export interface FolderIndex
  extends Assets,
    Pick<Book, 'starters' | 'trainers' | 'badges' | 'flags'> {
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
}

/** Downloads what `Contents` lacks. */
export interface Fetcher {
  map(id: string): Promise<Area>
  script(): Promise<Script>
}
