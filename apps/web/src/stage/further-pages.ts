import { signal } from '@preact/signals'
import landTable from '@tallgrass/art/dist/atlas-land.json?url'
import landImage from '@tallgrass/art/dist/atlas-land.png?url'
import regionTable from '@tallgrass/art/dist/atlas-region.json?url'
import regionImage from '@tallgrass/art/dist/atlas-region.png?url'
import { type AtlasPage, loadPage } from './atlas-page.ts'

/** After this the game goes on without the art. Real time, as the network's is. */
const PATIENCE_MS = 5000
const RETRY_MS = 2000

/** The art that Classic and Adventure can start without. It is fetched when first wanted. */
export class FurtherPages {
  /** `late` is for a download that failed, or that has outlasted the game's patience. */
  readonly state = signal<'unwanted' | 'awaited' | 'late' | 'here'>('unwanted')
  private readonly pages: AtlasPage[]
  private download?: Promise<void>

  /** The pages are added to this list. */
  constructor(pages: AtlasPage[]) {
    this.pages = pages
  }

  /** Never rejects, nor outlasts the game's patience. After a failure it tries again. */
  load(): Promise<void> {
    this.download ??= new Promise((resolve) => {
      if (this.state.peek() === 'unwanted') this.state.value = 'awaited'
      const settle = (state: 'late' | 'here'): void => {
        clearTimeout(timer)
        this.state.value = state
        resolve()
      }
      const timer = setTimeout(() => settle('late'), PATIENCE_MS)
      Promise.all([loadPage(landImage, landTable), loadPage(regionImage, regionTable)]).then(
        ([land, region]) => {
          this.pages.push(land, { ...region, keepsColors: true })
          settle('here')
        },
        (error: unknown) => {
          console.warn('Some of the art could not be loaded.', error)
          setTimeout(() => {
            this.download = undefined
          }, RETRY_MS)
          settle('late')
        },
      )
    })
    return this.download
  }
}
