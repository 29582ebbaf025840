import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { type Exhibit, resizer, SIZES } from './exhibit.ts'
import { layoutFaults } from './layout-faults.ts'

/** What is wrong with an exhibit at any of the six sizes, and what the accessibility checker finds. */
export async function faultsOf(page: Page, { open, shows = [] }: Exhibit): Promise<string[]> {
  await open(page)
  const resize = await resizer(page)
  const faults: string[] = []
  for (const size of Object.values(SIZES).toReversed()) {
    await resize(size)
    const found = await page.evaluate(layoutFaults, shows)
    faults.push(...found.map((fault) => `${size.width} x ${size.height}: ${fault}`))
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  return [...faults, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)]
}
