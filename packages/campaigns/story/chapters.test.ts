// The chapters' tests run as one file, so that the folder is compiled once for them all.
import { describe } from 'vitest'

for (const [path, load] of Object.entries(import.meta.glob('./chapters/*.test.ts'))) {
  describe(path.slice('./chapters/'.length, -'.test.ts'.length), async () => {
    await load()
  })
}
