import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { printed, ROOT, Sandbox } from '../testing/sandbox.ts'

const [INPUT, OUTPUT] = [
  ...readFileSync(join(ROOT, 'docs/simulate.md'), 'utf8').matchAll(/```json\n(.*?)\n```/gs),
].map(([, json]) => JSON.stringify(JSON.parse(json)))

it('answers every line, good or bad, in order', async () => {
  const extra = INPUT.replace('{', '{"id":"\u2028",')
  const lines = [`\ufeff${INPUT}\r`, '{"teams', '', 'x'.repeat(2 ** 20 + 1), extra, extra]
  const { status, stdout, stderr } = await new Sandbox().run('simulate', lines)
  expect(stdout.split('\n')).toEqual([
    OUTPUT,
    expect.stringMatching(/^{"states":\[\],"error":"Line 2: It is not JSON/),
    '{"states":[],"error":"Line 4: It is over the limit of 1048576 characters."}',
    OUTPUT,
    OUTPUT,
    '',
  ])
  expect([status, stderr]).toEqual([0, 'Line 5: The field "id" has no effect.\n'])
})

it('answers a line before the next is sent', async () => {
  const child = new Sandbox().start('simulate')
  child.stdin.write(`${INPUT}\n`)
  expect(await printed(child, /.*\n/)).toBe(`${OUTPUT}\n`)
})
