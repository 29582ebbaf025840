import { signal } from '@preact/signals'
import type { FrameTable } from '@tallgrass/art'
import folkTable from '@tallgrass/art/dist/atlas-folk.json?url'
import folkImage from '@tallgrass/art/dist/atlas-folk.png?url'
import landTable from '@tallgrass/art/dist/atlas-land.json?url'
import landImage from '@tallgrass/art/dist/atlas-land.png?url'
import leadsTable from '@tallgrass/art/dist/atlas-leads.json?url'
import leadsImage from '@tallgrass/art/dist/atlas-leads.png?url'
import thingsTable from '@tallgrass/art/dist/atlas-things.json?url'
import thingsImage from '@tallgrass/art/dist/atlas-things.png?url'
import townsTable from '@tallgrass/art/dist/atlas-towns.json?url'
import townsImage from '@tallgrass/art/dist/atlas-towns.png?url'
import { type AtlasPage, loadPage, loadTable } from './atlas-page.ts'

/** After this the game goes on without the art. Real time, as the network's is. */
const PATIENCE_MS = 5000
const RETRY_MS = 2000

interface Source {
  readonly image: string
  readonly table: string
  /** It has terrain, which is not asked for by name. So it comes with whichever page is first wanted. */
  readonly hasTerrain?: boolean
  readonly takesThemes?: boolean
}

const SOURCES: readonly Source[] = [
  { image: landImage, table: landTable, hasTerrain: true, takesThemes: true },
  { image: thingsImage, table: thingsTable, hasTerrain: true },
  { image: leadsImage, table: leadsTable },
  { image: folkImage, table: folkTable },
  { image: townsImage, table: townsTable },
]

/** Does a thing once for each source, or again if it failed a while ago. */
function once<T>(work: (source: Source) => Promise<T>): (source: Source) => Promise<T> {
  const begun = new Map<Source, Promise<T>>()
  return (source) => {
    const known = begun.get(source)
    if (known) return known
    const result = work(source)
    begun.set(source, result)
    result.catch((error) => {
      console.warn('Some of the art could not be loaded.', error)
      setTimeout(() => begun.delete(source), RETRY_MS)
    })
    return result
  }
}

/** The art that Classic and Adventure can start without. Each page is fetched when first wanted. */
export class FurtherPages {
  /** Reading it has a panel that shows a picture drawn again when a page arrives. */
  readonly arrivals = signal(0)
  /** A download has failed, or has outlasted the game's patience. */
  readonly isLate = signal(false)
  private isWanted = false
  private readonly here = new Set<Source>()
  private readonly pages: AtlasPage[]
  private readonly tableOf = once(({ table }) => loadTable(table))
  private readonly fetch = once(async (source) => {
    const page = await loadPage(source.image, this.tableOf(source))
    this.pages.push({ ...page, keepsColors: !source.takesThemes })
    this.here.add(source)
    this.isLate.value = false
    this.arrivals.value++
  })

  /** The pages are added to this list. */
  constructor(pages: AtlasPage[]) {
    this.pages = pages
  }

  get isWhole(): boolean {
    return this.here.size === SOURCES.length
  }

  get hasTerrain(): boolean {
    return SOURCES.every((source) => !source.hasTerrain || this.here.has(source))
  }

  /** Never rejects, nor outlasts the game's patience. Once that has run out, it waits no more. */
  async load(frames: readonly string[]): Promise<void> {
    this.isWanted = true
    const holdsAny = (table: FrameTable): boolean =>
      frames.some((name) => Object.hasOwn(table, name))
    const downloads = SOURCES.map(async (source) => {
      if (source.hasTerrain || holdsAny(await this.tableOf(source))) await this.fetch(source)
    })
    const arrival = Promise.all(downloads).then(
      () => true,
      () => false,
    )
    const patience = this.isLate.peek() ? 0 : PATIENCE_MS
    const timeUp = new Promise<boolean>((resolve) => setTimeout(resolve, patience, false))
    this.isLate.value = !(await Promise.race([arrival, timeUp]))
  }

  /** A game that has needed any of this art will need more. */
  loadAhead(): void {
    if (this.isWanted) void Promise.allSettled(SOURCES.map(this.fetch))
  }
}
