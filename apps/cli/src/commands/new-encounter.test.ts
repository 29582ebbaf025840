import { describe, expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

describe('new-encounter', () => {
  it('writes types that appear by themselves, and load side by side', async () => {
    const box = new Sandbox()
    const { stdout } = await box.run('new-encounter Café_Stop')
    expect(stdout).toContain('play --plugin cafe-stop.ts')
    await box.run('new-encounter quiz-booth --out more/booth.js')
    const totals = await box.json('autoplay --games 3 --plugin cafe-stop.ts --plugin more/booth.js')
    const met = totals.encounters as Record<string, number>
    expect(Math.min(met['cafe-stop'], met['quiz-booth'])).toBeGreaterThan(0)
  })

  it('never overwrites', async () => {
    const box = new Sandbox({ 'well.ts': 'mine' })
    const stderr = expect.stringContaining('already exists')
    expect(await box.run('new-encounter well')).toEqual({ status: 1, stdout: '', stderr })
    expect(box.read('well.ts')).toBe('mine')
  })

  it.each(['wild', '../up', '9lives', 'well --out well.txt'])('refuses %s', async (args) => {
    const box = new Sandbox()
    expect((await box.run(`new-encounter ${args}`)).status).toBe(2)
    expect(box.list()).toEqual([])
  })
})
