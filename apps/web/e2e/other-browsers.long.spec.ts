import { writeFileSync } from 'node:fs'
import { answer } from 'tallgrass'
import { classicAfter, firstChoice, TO_BATTLE } from './support/games.ts'
import { type Browser, launchFirefox, launchWebKit } from './support/other-browsers.ts'
import { expect, test } from './support/test.ts'

/** The middle of the button of that name, once it is there and has been scrolled into view. */
function middleOf(name: string): { x: number; y: number } | undefined {
  const found = [...document.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent) === name,
  )
  found?.scrollIntoView({ block: 'nearest' })
  const box = found?.getBoundingClientRect()
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
}

async function waitForButton(browser: Browser, name: string): Promise<void> {
  await expect.poll(() => browser.run(middleOf, name), { message: name }).toBeTruthy()
}

async function click(browser: Browser, ...names: string[]): Promise<void> {
  for (const name of names) {
    await waitForButton(browser, name)
    const { x, y } = await browser.run(middleOf, name)
    await browser.click(x, y)
  }
}

async function hasDatabase(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ version }) => version === 1)
}

/** The checksums of the games that the browser has stored. */
function storedChecksums(): Promise<string[]> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('tallgrass')
    // WebKitGTK may never answer a request that nothing refers to.
    Object.assign(window, { opening })
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(['slots', 'areas'])
      const slots = transaction.objectStore('slots').getAll()
      slots.onsuccess = () => {
        const pieces = transaction.objectStore('areas')
        const saves = slots.result.map(({ current }) => current.areas.map((key) => pieces.get(key)))
        transaction.oncomplete = () =>
          resolve(
            saves.map((save) => JSON.parse(save.map(({ result }) => result).join('')).checksum),
          )
      }
    }
  })
}

/** The share of a screenshot's pixels that differ from the corner of their 2 x 2 square. */
async function blurOf(png: string): Promise<number> {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` })
  await image.decode()
  const [width, height] = [600, 400]
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  )
  context.drawImage(image, 0, 0)
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)
  if (new Set(pixels).size < 12) throw new Error('The stage is blank.')
  const corner = (at: number): number => at - (at % 2) - (Math.floor(at / width) % 2) * width
  return pixels.filter((pixel, at) => pixel !== pixels[corner(at)]).length / pixels.length
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} starts a game, battles, saves, reloads and draws sharply`, async ({
    server,
  }, info) => {
    const browser = await launch()
    const game = classicAfter([])
    async function play(command: string): Promise<void> {
      const { label, means } = game.prompt().choices.find(({ id }) => id === command)
      // A mouse is not shown the pad, so that is pressed as a screen reader would.
      if (means?.type === 'step') {
        await waitForButton(browser, label)
        await browser.run((name) => document.querySelector(`[aria-label=${name}]`).click(), label)
      } else await click(browser, label)
      answer(game, command)
      await expect.poll(() => browser.run(storedChecksums)).toContain(game.saveData().checksum)
    }
    try {
      await browser.open(server.url)
      // A page that WebKit leaves while it makes the database holds that up for the next page.
      await expect.poll(() => browser.run(hasDatabase)).toBe(true)
      const settings = JSON.stringify({ speed: 20, text: 'auto', reducedMotion: true })
      await browser.run((text) => localStorage.setItem('tallgrass-settings', text), settings)
      await browser.open(`${server.url}?seed=1`)
      await click(browser, 'Classic')
      await expect.poll(() => browser.run(() => document.activeElement.tagName)).toBe('INPUT')
      await browser.type('Ash\n')
      await click(browser, 'Charmander')
      for (const command of [...TO_BATTLE, 'fight']) await play(command)

      await browser.open(server.url)
      await click(browser, 'Continue')
      while (game.view().battle) await play(firstChoice(game))
      await waitForButton(browser, 'East')
      writeFileSync(info.outputPath('game.png'), await browser.screenshot())

      await browser.run(() => document.getElementById('app').style.setProperty('opacity', '0'))
      const stage = await browser.screenshot()
      writeFileSync(info.outputPath('stage.png'), stage)
      expect(await browser.run(blurOf, stage.toString('base64'))).toBeLessThan(0.01)
    } finally {
      await browser.close()
    }
  })
}
