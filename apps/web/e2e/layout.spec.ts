import { faultsOf } from './gallery/check-layout.ts'
import { EVERYDAY } from './gallery/index.ts'
import { layoutFaults } from './gallery/layout-faults.ts'
import { expect, test } from './support/test.ts'

for (const exhibit of EVERYDAY) {
  test(`${exhibit.name} fits six sizes, and passes the accessibility checker`, async ({ page }) => {
    expect(await faultsOf(page, exhibit)).toEqual([])
  })
}

test('the layout check sees what is covered, cut, broken or too small', async ({ page }) => {
  await page.setContent(`<body style="overflow: hidden; font: 16px monospace">
    <p class="plate" style="position: fixed; top: 0; margin: 0">Pip</p>
    <button class="button" style="position: fixed; top: 0; height: 30px; width: 60px">Run</button>
    <p style="margin-top: 60px; width: 30px; overflow: hidden">Thunderbolt</p>
    <p style="width: 30px; overflow-wrap: anywhere">Psychic</p>
    <p style="height: 20px; overflow: auto">One<br>Two<br>Three</p>`)
  expect(await page.evaluate(layoutFaults, ['.missing'])).toEqual([
    'No .missing shows',
    'button.button "Run" covers p.plate "Pip"',
    'button.button "Run" is only 60 x 30',
    '"Thunderbolt" is cut by p. "Thunderbolt"',
    '"Psychic" breaks across lines',
  ])
})
