import { expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'
import { intervalOf } from '../tournament/shares.ts'

it('gives the same result for any number of workers, and no progress off a terminal', async () => {
  // Long enough for the workers to start and take a share.
  const args = 'tournament --strategies normal,random --team 3 --battles 20001 --workers'
  const box = new Sandbox()
  const alone = await box.run(`${args} 1`)
  expect(alone).toEqual({ status: 0, stderr: '', stdout: expect.stringContaining('20001 battles') })
  expect(await box.run(`${args} 3`)).toEqual(alone)
})

it('ranks all pairs as CSV and as a page, the same for any number of workers', async () => {
  const args = 'tournament --all-pairs --strategies aggressive,defensive --battles 4'
  const box = new Sandbox()
  const { species, battles } = await box.json(`${args} --workers 1`)
  await box.run(`${args} --workers 2 --out again/best.csv`)
  expect(battles).toBe(2 * species * (species - 1))
  const [header, first, ...rest] = box.read('ranking.csv').trimEnd().split('\n')
  expect(header).toBe('rank,number,name,types,wins,draws,losses,share,moves')
  expect(rest).toHaveLength(species - 1)
  const page = box.read('ranking.html')
  expect(page).toContain(`<td>1</td><th scope="row">${first.split(',')[2]}</th>`)
  expect(page).toMatch(/title="Grass against Grass: 50.0%"/)
  expect(page).not.toMatch(/<script|<link|src=|url\(/)
  expect(box.read('again/best.csv')).toBe(box.read('ranking.csv'))
  expect(box.read('again/best.html')).toBe(page)
  expect(await box.run(args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  })
})

it.each([
  ['', 'Give --strategies'],
  ['--strategies easy,easy --out x', 'needs --all-pairs'],
  ['--all-pairs --team 3', 'one against one'],
  ['--all-pairs --workers 0', 'from 1 to 64'],
])('takes "tournament %s" for wrong usage', async (args, advice) => {
  const run = await new Sandbox().run(`tournament ${args}`.trim())
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) })
})

it("works out Wilson's interval", () => {
  expect(intervalOf(80, 100)).toEqual([expect.closeTo(0.7112, 4), expect.closeTo(0.8666, 4)])
})
