import type { Locator, Page } from '@playwright/test'
import { button, click } from './page.ts'

export function group(page: Page, name: string): Locator {
  return page.getByRole('group', { name, exact: true })
}

export function textbox(page: Page, name: string): Locator {
  return page.getByRole('textbox', { name, exact: true })
}

export async function openPaste(page: Page, side: string): Promise<Locator> {
  await button(group(page, side), 'Import or export').click()
  return page.getByRole('textbox', { name: 'paste format' })
}

export async function importPaste(page: Page, side: string, paste: string): Promise<void> {
  await (await openPaste(page, side)).fill(paste)
  await click(page, 'Import')
}

/** Opens a list with this button, and takes the best match for the text. */
export async function choose(page: Page, opener: RegExp, text: string): Promise<void> {
  await click(page, opener)
  const box = page.getByRole('dialog', { name: /^Choose/ }).getByRole('textbox')
  await box.fill(text)
  await box.press('Enter')
}
