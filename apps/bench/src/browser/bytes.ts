import { BYTE_BUDGETS, MODES, measureFirstLoad } from '../../../web/e2e/support/first-load.ts'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { figure, type Row } from '../row.ts'
import { withPage } from './chromium.ts'

export async function rows(): Promise<Row[]> {
  const found: Row[] = []
  for (const mode of MODES) {
    const { bytes } = await withPage(async (page, url) => {
      await useSettings(page, {})
      return measureFirstLoad(page, url, mode)
    })
    const budget = BYTE_BUDGETS[mode]
    found.push({
      measure: `Gzipped bytes up to the first step, ${mode}`,
      ours: `${figure(bytes / 1000)} kB`,
      beside: `budget: ${budget / 1000} kB`,
      ratio: `${figure(bytes / budget)}x`,
      target: 'at most 1x',
      met: bytes <= budget,
    })
  }
  return found
}
