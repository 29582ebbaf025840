import { resizer, SIZES } from './gallery/exhibit.ts'
import { GALLERY } from './gallery/index.ts'
import { type Shot, writeSheet } from './gallery/write-sheet.ts'
import { test } from './support/test.ts'

const SHOWN = [SIZES.laptop, SIZES.phone, SIZES.sideways, SIZES.tiny]
/** The first two side by side. */
const WIDTH = SIZES.laptop.width + SIZES.phone.width + 24

for (const { name, open } of GALLERY) {
  test(name, async ({ page }) => {
    await open(page)
    const resize = await resizer(page)
    const shots: Shot[] = []
    for (const size of SHOWN) {
      await resize(size)
      shots.push({ caption: `${size.width} x ${size.height}`, png: await page.screenshot() })
    }
    await writeSheet(page, name, WIDTH, shots)
  })
}
