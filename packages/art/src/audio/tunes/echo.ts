import { SAMPLE_RATE } from '../synth.ts'

/** Two delays that share no beat, so that their repeats blur into a room. */
const NEAR = Math.round(0.137 * SAMPLE_RATE)
const FAR = Math.round(0.211 * SAMPLE_RATE)
const FEEDBACK = 0.28
/** Each repeat is duller than the last. */
const DAMPING = 0.4
const MEMORY = 8192

export function addEcho(samples: Float32Array, amount: number): void {
  const past = new Float32Array(MEMORY)
  const wrap = MEMORY - 1
  let echo = 0
  for (let index = 0; index < samples.length; index++) {
    echo += (past[(index - NEAR) & wrap] + past[(index - FAR) & wrap] - echo) * DAMPING
    past[index & wrap] = samples[index] + echo * FEEDBACK
    samples[index] += (echo * amount) / 2
  }
}
