import type { Page } from '@playwright/test'
import {
  type BrowserStorage,
  restoreStorage,
} from '../../../../packages/tallgrass/src/releases/browser-storage.ts'
import { button } from './page.ts'

/** What `scripts/freeze/browser.ts` left in the browser. The games are newest first. */
export interface Frozen {
  readonly query: string
  readonly storage: BrowserStorage
  readonly games: readonly { readonly state: { readonly view: { trainer: { name: string } } } }[]
}

/** Opens the game over what an earlier release has stored. */
export async function openWith(page: Page, storage: BrowserStorage, query = ''): Promise<void> {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  )
  await page.goto('./blank')
  await restoreStorage(page, storage)
  await page.goto(`./${query}`)
  await button(page, 'Continue').waitFor()
}
