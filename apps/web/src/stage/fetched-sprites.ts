import { readPicture } from './figures/pictures.ts'
import { mayFetchSprites, spriteSource } from './sprite-source.ts'
import { type Appearance, type SpriteView, sourceNameOf } from './sprite-urls.ts'
import { createSurface } from './surface.ts'

const KEPT_IN = 'tallgrass-fetched-sprites'
/** Nothing waits for a fetch, so a slow one is given long. */
const GIVE_UP_MS = 60_000
/** The source's pictures are 96 pixels square. One much larger would cover the battle. */
const LARGEST = 160

export interface FetchedSprite {
  readonly canvas: HTMLCanvasElement
  /** `front`, where a back was wanted and there is none. */
  readonly view: SpriteView
}

/** The host has said that it has none of these, so it is not asked again while the page lasts. */
const missing = new Set<string>()
const underWay = new Map<string, Promise<HTMLCanvasElement | undefined>>()

async function pictureIn(response: Response): Promise<HTMLCanvasElement | undefined> {
  const canvas = await readPicture(await response.blob())
  return canvas && Math.max(canvas.width, canvas.height) <= LARGEST ? canvas : undefined
}

async function keptOrFetched(url: string): Promise<HTMLCanvasElement | undefined> {
  // A page that is not secure has no store, and a browser may refuse it.
  const store = await globalThis.caches?.open(KEPT_IN).catch(() => undefined)
  const kept = await store?.match(url)
  if (kept) return pictureIn(kept)
  if (missing.has(url) || !mayFetchSprites()) return undefined
  const response = await fetch(url, {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.timeout(GIVE_UP_MS),
  })
  if (response.status === 404) missing.add(url)
  const picture = response.ok ? await pictureIn(response.clone()) : undefined
  if (picture) await store?.put(url, response).catch(() => {})
  return picture
}

function pictureAt(path: string): Promise<HTMLCanvasElement | undefined> {
  const url = new URL(`sprites/pokemon/${path}.png`, spriteSource).href
  const picture =
    underWay.get(url) ??
    keptOrFetched(url)
      .catch(() => undefined)
      .finally(() => underWay.delete(url))
  underWay.set(url, picture)
  return picture
}

/** The real sprite of one that no dependency has, if the player agrees and it can be had. */
export async function fetchSprite(
  wanted: SpriteView,
  pokemon: Appearance,
): Promise<FetchedSprite | undefined> {
  const name = sourceNameOf(pokemon)
  if (!name || !mayFetchSprites()) return undefined
  const views: SpriteView[] = wanted === 'back' ? ['back', 'front'] : ['front']
  for (const colours of pokemon.shiny ? ['shiny/', ''] : ['']) {
    for (const view of views) {
      const picture = await pictureAt(`${view === 'back' ? 'back/' : ''}${colours}${name}`)
      if (picture) return { canvas: copyOf(picture), view }
    }
  }
  return undefined
}

/** Two may ask at once, and Pixi keeps one texture for a canvas, which either would destroy. */
function copyOf(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const copy = createSurface(canvas.width, canvas.height)
  copy.drawImage(canvas, 0, 0)
  return copy.canvas
}
