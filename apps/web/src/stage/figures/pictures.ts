import { createSurface } from '../surface.ts'

/** A download that takes longer than this has failed. */
const GIVE_UP_MS = 8000

let ahead = new Map<string | undefined, Promise<Blob | undefined>>()

/** Begins the downloads that are about to be asked for, in place of the last such. */
export function downloadAhead(urls: readonly (string | undefined)[]): void {
  ahead = new Map(urls.map((url) => [url, download(url)]))
}

/** The body at `url`, or nothing if there is no such image or it does not arrive. */
export async function download(url: string | undefined): Promise<Blob | undefined> {
  if (!url) return undefined
  const begun = ahead.get(url)
  ahead.delete(url)
  if (begun) return begun
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(GIVE_UP_MS) })
    return response.ok ? await response.blob() : undefined
  } catch {
    return undefined
  }
}

/** A still image without its empty margins, or nothing if it cannot be had. */
export async function loadPicture(url: string | undefined): Promise<HTMLCanvasElement | undefined> {
  const blob = await download(url)
  return blob && readPicture(blob)
}

export async function readPicture(blob: Blob): Promise<HTMLCanvasElement | undefined> {
  try {
    const bitmap = await createImageBitmap(blob)
    const context = createSurface(bitmap.width, bitmap.height)
    context.drawImage(bitmap, 0, 0)
    bitmap.close()
    return trim(context.canvas)
  } catch {
    return undefined
  }
}

export function trim(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = canvas
  const data = canvas.getContext('2d')?.getImageData(0, 0, width, height).data
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data?.[(y * width + x) * 4 + 3]) continue
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  if (right < 0) return canvas
  const trimmed = createSurface(right - left + 1, bottom - top + 1)
  trimmed.drawImage(canvas, -left, -top)
  return trimmed.canvas
}
