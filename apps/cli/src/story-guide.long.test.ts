import { expect, it } from 'vitest'
import { Sandbox } from './testing/sandbox.ts'

it("the docs hold Story's guide as the command writes it", async () => {
  const { stdout } = await new Sandbox().run('guide --campaign story')
  await expect(stdout).toMatchFileSnapshot('../../../docs/story-guide.md')
})
