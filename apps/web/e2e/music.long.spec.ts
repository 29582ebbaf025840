import { readFileSync } from 'node:fs'
import { readScore } from '../../../packages/art/src/audio/tunes/score.ts'
import { click } from './support/page.ts'
import { hearSound } from './support/probes.ts'
import { expect, test } from './support/test.ts'

/** Hands each block of sound that reaches it to the page. */
const RECORDER = `registerProcessor('recorder', class extends AudioWorkletProcessor {
  process([[samples]]) {
    if (samples) this.port.postMessage([currentFrame, samples])
    return true
  }
})`

test('a tune plays its opening once, then loops to the sample', async ({ page }) => {
  const text = readFileSync(new URL('../../../assets/tunes/title.txt', import.meta.url), 'utf8')
  const { opening, loop } = readScore(text)
  const plan = { recorder: RECORDER, opening: opening.seconds, loop: +loop.seconds.toFixed(2) }
  await page.goto('./')
  await click(page, 'Settings')
  await hearSound(page)

  const { acrossSeam, withOpening } = await page.evaluate(async ({ recorder, opening, loop }) => {
    const { ctx, masterGain } = Howler
    const at = (seconds: number) => Math.round(seconds * ctx.sampleRate)
    const module = URL.createObjectURL(new Blob([recorder], { type: 'text/javascript' }))
    await ctx.audioWorklet.addModule(module)
    const node = new AudioWorkletNode(ctx, 'recorder', { numberOfOutputs: 0 })
    masterGain.connect(node)
    // The context began with the click, so the tune starts a moment after its time 0.
    const tape = new Float32Array(at(opening + loop + 10))
    await new Promise<void>((resolve) => {
      node.port.onmessage = ({ data: [frame, samples] }) => {
        if (frame + samples.length > tape.length) resolve()
        else tape.set(samples, frame)
      }
    })
    /** How far a stretch differs from the same stretch one loop later, as a share of its power. */
    const change = (from: number, to: number) => {
      let difference = 0
      let power = 0
      for (let index = at(from); index < at(to); index++) {
        difference += (tape[index] - tape[index + at(loop)]) ** 2
        power += tape[index + at(loop)] ** 2
      }
      return difference / power
    }
    return { acrossSeam: change(opening + 2.5, opening + 9), withOpening: change(4, opening) }
  }, plan)

  expect(acrossSeam).toBeLessThan(0.001)
  expect(withOpening).toBeGreaterThan(0.5)
})
