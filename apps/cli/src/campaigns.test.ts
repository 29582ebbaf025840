import { expect, it } from 'vitest'
import { Sandbox } from './testing/sandbox.ts'

it.each(['story', 'adventure'])('%s is checked by its id, and has no fault', async (id) => {
  expect(await new Sandbox().json(`check --campaign ${id}`)).toMatchObject({ id, faults: [] })
})

it("Story's id finds its guide and its route, even beside a folder of that name", async () => {
  const box = new Sandbox({ 'story/main.ink': '' })
  expect((await box.run('guide --campaign story')).stdout).toContain('A guide to Here Be Nothing')
  const flags = '--campaign story --policy starter --until bridgeDrawn --save game.json'
  expect((await box.run(`autoplay ${flags}`)).stdout).toMatch(/Wren +4 +\d of 1/)
  expect((await box.run('play --save game.json')).stdout).toContain('Nether Plumb')
})

it.each([
  ['check', 'or give --campaign'],
  ['guide', 'or give --campaign'],
  ['guide game --campaign story', 'Either'],
  ['guide --campaign classic', "not made from a campaign's folder"],
])('refuses "%s"', async (command, reason) => {
  const { status, stderr } = await new Sandbox().run(command)
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)])
})

it("a new type may have the id of one of Story's", async () => {
  expect((await new Sandbox().run('new-encounter berry-patch')).status).toBe(0)
})
