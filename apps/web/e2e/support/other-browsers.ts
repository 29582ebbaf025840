import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect } from '@playwright/test'
import { launch } from 'puppeteer-core'
import { findProgram } from '../../../../scripts/programs.js'

/** The little that a test needs of a browser, whichever protocol drives it. */
export interface Browser {
  open(url: string): Promise<void>
  /** Runs a function in the page. Its argument and result must be JSON. */
  run<A, R>(script: (argument: A) => R, argument?: A): Promise<Awaited<R>>
  /** A real click, at a point of the viewport. */
  click(x: number, y: number): Promise<void>
  /** Real key presses, where a line break is Enter. */
  type(text: string): Promise<void>
  screenshot(): Promise<Buffer>
  close(): Promise<void>
}

const WINDOW = { width: 1000, height: 700 }
/** WebDriver's code for the key. */
const ENTER = '\uE007'

/** Neither browser has WebGL without a display. */
async function startDisplay(): Promise<{ env: NodeJS.ProcessEnv; stop(): void }> {
  const program = findProgram('Xvfb', ['xvfb', 'libgl1-mesa-dri', 'libegl1', 'fonts-dejavu-core'])
  const flags = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp']
  const server = spawn(program, flags, { stdio: ['ignore', 'pipe', 'ignore'] })
  const [number] = await once(server.stdout, 'data')
  return { env: { ...process.env, DISPLAY: `:${Number(number)}` }, stop: () => server.kill() }
}

/** Debian's Firefox, over WebDriver BiDi. */
export async function launchFirefox(): Promise<Browser> {
  const executablePath = findProgram('firefox-esr', ['firefox-esr'])
  const { env, stop } = await startDisplay()
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    env,
    defaultViewport: WINDOW,
  })
  const page = await browser.newPage()
  return {
    open: async (url) => void (await page.goto(url)),
    run: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close().finally(stop),
  }
}

async function freePort(): Promise<number> {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function command(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body) })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`)
  return value
}

/** WebKitGTK, over plain WebDriver. */
export async function launchWebKit(): Promise<Browser> {
  const program = findProgram('WebKitWebDriver', ['webkit2gtk-driver'])
  const { env, stop } = await startDisplay()
  const port = await freePort()
  const driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' })
  const base = `http://127.0.0.1:${port}`
  await expect(() => command('GET', `${base}/status`)).toPass({ timeout: 60_000 })
  const { sessionId } = await command('POST', `${base}/session`, { capabilities: {} })
  const session = `${base}/session/${sessionId}`
  const post = (path: string, body: object) => command('POST', `${session}/${path}`, body)
  const act = (type: string, actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] })
  await post('window/rect', WINDOW)
  return {
    open: (url) => post('url', { url }),
    run: (script, argument) =>
      post('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(await command('GET', `${session}/screenshot`), 'base64'),
    close: () =>
      command('DELETE', session).finally(() => {
        driver.kill()
        stop()
      }),
  }
}
