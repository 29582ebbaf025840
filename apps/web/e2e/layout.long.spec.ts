import { faultsOf } from './gallery/check-layout.ts'
import { OCCASIONAL } from './gallery/index.ts'
import { expect, test } from './support/test.ts'

for (const exhibit of OCCASIONAL) {
  test(`${exhibit.name} fits six sizes, and passes the accessibility checker`, async ({ page }) => {
    expect(await faultsOf(page, exhibit)).toEqual([])
  })
}
