import type { Page } from '@playwright/test'
import { frames } from './page.ts'

export interface Picture {
  /** How many pixels have each colour, by `rrggbb`. */
  readonly colors: Readonly<Record<string, number>>
  /** A digest of every pixel in its place. */
  readonly digest: number
}

/** Reads the stage in the frame in which it is drawn, before the browser clears its buffer. */
export function pictureOf(page: Page): Promise<Picture> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame)
    const stage = document.querySelector('#stage canvas') as HTMLCanvasElement
    const copy = new OffscreenCanvas(stage.width, stage.height)
    const context = copy.getContext('2d') as OffscreenCanvasRenderingContext2D
    context.drawImage(stage, 0, 0)
    const pixels = new DataView(context.getImageData(0, 0, copy.width, copy.height).data.buffer)
    const counts = new Map<number, number>()
    let digest = 0
    for (let offset = 0; offset < pixels.byteLength; offset += 4) {
      const color = pixels.getUint32(offset) >>> 8
      counts.set(color, (counts.get(color) ?? 0) + 1)
      digest = (Math.imul(digest, 31) + color) | 0
    }
    const named = [...counts].map(([color, count]) => [color.toString(16).padStart(6, '0'), count])
    return { colors: Object.fromEntries(named), digest }
  })
}

export async function colorCount(page: Page): Promise<number> {
  return Object.keys((await pictureOf(page)).colors).length
}

/** Waits until a signal passes through Howler's output. */
export async function hearSound(page: Page): Promise<void> {
  await page.waitForFunction(() => Howler.masterGain && Howler.ctx.state === 'running')
  const analyser = await page.evaluateHandle(() => {
    const node = Howler.ctx.createAnalyser()
    Howler.masterGain.connect(node)
    return node
  })
  await page.waitForFunction((node) => {
    const samples = new Float32Array(node.fftSize)
    node.getFloatTimeDomainData(samples)
    return samples.some((sample) => Math.abs(sample) > 0.01)
  }, analyser)
}

/** The picture, once it has stopped changing. */
export async function stillPicture(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle')
  for (let last = 0; ; await frames(page, 5)) {
    const { digest } = await pictureOf(page)
    if (digest === last) return digest
    last = digest
  }
}
