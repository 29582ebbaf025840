import { chromium, type Page } from '@playwright/test'
import { serve } from '../../../web/e2e/support/server.ts'

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync']
export const WINDOW = { width: 1280, height: 720 }

/** Runs `use` on a new page, whose base URL is the production build under `tallgrass serve`. */
export async function withPage<T>(
  use: (page: Page, url: string) => Promise<T>,
  window = WINDOW,
): Promise<T> {
  const server = await serve()
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH, args: QUIET })
  try {
    const page = await browser.newPage({
      viewport: window,
      baseURL: server.url,
      serviceWorkers: 'block',
    })
    return await use(page, server.url)
  } finally {
    await browser.close()
    await server.stop()
  }
}
