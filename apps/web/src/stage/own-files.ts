import { createSurface } from './surface.ts'

/** What a campaign's folder is compiled to: a name made from the content, beside the page. */
const COMPILED = /^campaign\/files\/[\da-f]+\.\w+$/

/** Whether a picture that a map names may be fetched. No map or save reaches another host. */
export function isOwnFile(url: string): boolean {
  return url.startsWith('data:') || COMPILED.test(url)
}

/** Undefined for a picture that does not load. */
export async function decoded(url: string): Promise<HTMLCanvasElement | undefined> {
  const image = new Image()
  image.src = url
  try {
    await image.decode()
  } catch {
    return undefined
  }
  const surface = createSurface(image.width, image.height)
  surface.drawImage(image, 0, 0)
  return surface.canvas
}
