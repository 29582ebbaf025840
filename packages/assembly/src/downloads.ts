import { type Area, sitesOf } from '@tallgrass/areas'
import type { Campaign, SaveData } from '@tallgrass/engine'
import type { Script } from '@tallgrass/gameplay/story'
import type { Contents, Download, Fetcher, FirstDownload } from './contents.ts'

declare module '@tallgrass/engine' {
  interface Campaign {
    /** @internal Set if its maps and its script are downloaded as they are needed. */
    readonly downloads?: Downloads
  }
}

/** The rules cannot wait. So they fail, the command is undone, and the client downloads and tries again. */
class NotDownloaded extends Error {
  override readonly name = 'NotDownloaded'
}

const SCRIPT = Symbol('script')
type Piece = string | typeof SCRIPT

/** A campaign's maps and script: those at hand, and the way to the others. */
export class Downloads {
  private readonly names: Readonly<Record<string, string>>
  private readonly hasScript: boolean
  private readonly pieces = new Map<Piece, Area | Script>()
  private readonly underWay = new Map<Piece, Promise<void>>()
  private readonly missed = new Set<Piece>()
  private readonly fetcher: Fetcher | undefined
  private readonly excerpt: Script | undefined
  private isUnderWay = false

  constructor({ index, maps, script, excerpt }: Contents, fetcher?: Fetcher) {
    this.names = index.areaNames
    this.hasScript = index.hasScript
    this.fetcher = fetcher
    this.excerpt = excerpt
    for (const [id, area] of Object.entries(maps)) this.pieces.set(id, area)
    if (script) this.pieces.set(SCRIPT, script)
  }

  /** Undefined if the campaign has no such map. */
  map(id: string): Area | undefined {
    return Object.hasOwn(this.names, id) ? (this.take(id, `The map "${id}"`) as Area) : undefined
  }

  /** The whole script, or until that has come perhaps only enough to play this knot. */
  script(knot?: string): Script {
    if (!this.hasScript) throw new Error('This campaign has no story. Write one in story/, in ink.')
    const { excerpt } = this
    const isEnough = excerpt && knot && Object.hasOwn(excerpt.knots, knot.split('.')[0])
    if (isEnough && !this.pieces.has(SCRIPT)) return excerpt
    return this.take(SCRIPT, 'The story') as Script
  }

  /** Downloads whatever the rules have missed since the last call. False if they missed nothing. */
  async catchUp(): Promise<boolean> {
    const missed = [...this.missed]
    this.missed.clear()
    await this.fetchAll(missed)
    return missed.length > 0
  }

  /** Downloads ahead of need the maps that this one leads to, and the story unless that can wait. */
  fetchAround(id: string): Promise<void> {
    const area = this.pieces.get(id) as Area | undefined
    const ways = (area ? sitesOf(area) : []).map(
      ({ properties }) => `${properties?.to}`.split('#')[0],
    )
    return this.fetchAll(this.excerpt && !this.isUnderWay ? ways : [...ways, SCRIPT])
  }

  /** Downloads the rest of the story, once the first steps have been taken. */
  fetchStory(): Promise<void> {
    this.isUnderWay = true
    return this.fetchAll([SCRIPT])
  }

  /** Downloads every map that a save has been to. With the excerpt alone, its scenes would be forgotten. */
  fetchFor({ entities }: SaveData): Promise<void> {
    const maps = entities.map(({ components }) => `${components['core:Visit']?.id}`)
    return this.fetchAll(this.excerpt ? [...maps, SCRIPT] : maps)
  }

  /** Downloads all that is left, for a caller that cannot send a command twice. */
  fetchEverything(): Promise<void> {
    return this.fetchAll([...Object.keys(this.names), SCRIPT])
  }

  private take(piece: Piece, what: string): Area | Script {
    const found = this.pieces.get(piece)
    if (found) return found
    this.missed.add(piece)
    throw new NotDownloaded(`${what} has not been downloaded yet.`)
  }

  private async fetchAll(pieces: readonly Piece[]): Promise<void> {
    const exists = (piece: Piece): boolean =>
      piece === SCRIPT ? this.hasScript : Object.hasOwn(this.names, piece)
    const wanted = [...new Set(pieces)].filter((piece) => exists(piece) && !this.pieces.has(piece))
    await Promise.all(wanted.map((piece) => this.fetch(piece)))
  }

  private fetch(piece: Piece): Promise<void> {
    const download = async (): Promise<void> => {
      const got = await (piece === SCRIPT ? this.fetcher?.script() : this.fetcher?.map(piece))
      if (!got) throw new Error('A part of the campaign cannot be downloaded.')
      this.pieces.set(piece, got)
    }
    const pending =
      this.underWay.get(piece) ?? download().finally(() => this.underWay.delete(piece))
    this.underWay.set(piece, pending)
    return pending
  }
}

/** Fetches what a first download only gives the URLs of. */
export function fetcherFor(first: FirstDownload, download: Download): Fetcher {
  return {
    map: (id) => download(first.mapUrls[id]),
    script: () => download(first.scriptUrl ?? ''),
  }
}

/**
 * Starts or opens a game, and does so again for as long as that misses a download. Even a game that
 * opens may have made do without one.
 */
export async function withDownloads<T>({ downloads }: Campaign, open: () => T): Promise<T> {
  for (;;) {
    let outcome: () => T
    try {
      const value = open()
      outcome = () => value
    } catch (error) {
      outcome = () => {
        throw error
      }
    }
    if (!(await downloads?.catchUp())) return outcome()
  }
}
