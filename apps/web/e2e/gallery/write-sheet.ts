import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'

const FOLDER = 'contact-sheet'
const STYLE = `<style>
  body { margin: 0; background: #15121f; color: #fff; font: 14px sans-serif }
  main { display: flex; flex-wrap: wrap; gap: 8px; padding: 8px }
  figure { margin: 0 }
  img { display: block }
</style>`

export interface Shot {
  readonly caption: string
  readonly png: Buffer
}

function figure(caption: string, source: string): string {
  return `<figure><figcaption>${caption}</figcaption><img src="${source}" alt=""></figure>`
}

/** Lays the shots out in rows as `NAME.png`, and lists every picture of the folder in `index.html`. */
export async function writeSheet(
  page: Page,
  name: string,
  width: number,
  shots: readonly Shot[],
): Promise<void> {
  const figures = shots.map(({ caption, png }) =>
    figure(caption, `data:image/png;base64,${png.toString('base64')}`),
  )
  mkdirSync(FOLDER, { recursive: true })
  await page.goto('about:blank')
  await page.setViewportSize({ width, height: 100 })
  await page.setContent(`${STYLE}<main>${figures.join('')}</main>`)
  await page.screenshot({ path: `${FOLDER}/${name}.png`, fullPage: true })
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.png'))
  const list = files.map((file) => figure(file, file)).join('')
  writeFileSync(`${FOLDER}/index.html`, `<title>Contact sheet</title>${STYLE}<main>${list}</main>`)
}
