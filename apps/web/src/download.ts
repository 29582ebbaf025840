import type { Download } from '@tallgrass/assembly'

/** A host that has said nothing for this long is asked again. */
const PATIENCE_MS = 20_000

export class DownloadError extends Error {
  constructor(cause: string) {
    super(`A part of the game could not be downloaded (${cause}).`)
  }
}

/** Whether it is what a browser throws for code that it could not fetch. */
export function isMissingCode(error: unknown): boolean {
  return error instanceof TypeError && /imported module|module script/.test(error.message)
}

/** Fetches the pieces of a campaign. A worker's own URL is not the page's, so that is given. */
export function downloadFrom(pageUrl: string): Download {
  return async (url) => {
    const silence = new AbortController()
    const timer = setTimeout(() => silence.abort(), PATIENCE_MS)
    const request = fetch(new URL(url, pageUrl), { signal: silence.signal })
    const response = await request.catch(() => undefined)
    clearTimeout(timer)
    const value = response?.ok ? await response.json().catch(() => undefined) : undefined
    if (value) return value
    const cause = response && !response.ok ? `HTTP ${response.status}` : 'no connection'
    throw new DownloadError(cause)
  }
}
