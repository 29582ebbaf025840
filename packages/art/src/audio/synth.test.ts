import { expect, test } from 'vitest'
import { loudnessOf } from './fixtures/measure.ts'
import { hertzOf, noteNumber } from './pitch.ts'
import { mix, peakOf, SAMPLE_RATE } from './synth.ts'
import { encodeWav } from './wav.ts'

test.each([
  ['A4', 440],
  ['C5', 523.25],
  ['F#2', 92.5],
])('%s sounds at %d Hz', (note, expected) => {
  const samples = mix([
    { wave: 'reed', start: 0, length: 2, hertz: hertzOf(noteNumber(note)), gain: 1 },
  ])
  const second = samples.subarray(SAMPLE_RATE / 2, SAMPLE_RATE * 1.5)
  const cycles = second.filter((sample, index) => sample >= 0 && second[index - 1] < 0).length
  expect(Math.abs(cycles - expected)).toBeLessThanOrEqual(1)
})

test('a tone rises over its attack, decays to its sustain, and rings for its release', () => {
  const shape = { attack: 0.1, decay: 10, sustain: 0.5, release: 0.5 }
  const samples = mix([{ wave: 'sine', start: 0, length: 1, hertz: 1000, gain: 1, ...shape }])
  const levelAt = (time: number) => peakOf(samples.subarray(time * SAMPLE_RATE).subarray(0, 32))
  expect(levelAt(0.01)).toBeCloseTo(0.1, 1)
  expect(levelAt(0.9)).toBeCloseTo(0.5)
  expect(levelAt(1.25)).toBeCloseTo(0.125)
  expect(levelAt(1.499)).toBeCloseTo(0)
})

test('the loudness meter reads a full-scale 997 Hz sine as BS.1770 says', () => {
  const samples = mix([{ wave: 'sine', start: 0, length: 5, hertz: 997, gain: 1 }])
  expect(loudnessOf(samples)).toBeCloseTo(-3.01, 1)
})

test('a WAV file states its rate and holds its samples', () => {
  const wav = Buffer.from(encodeWav(Float32Array.of(0, 1, -1)))
  expect(wav.toString('ascii', 8, 12)).toBe('WAVE')
  expect(wav.readUInt32LE(24)).toBe(SAMPLE_RATE)
  expect([44, 46, 48].map((offset) => wav.readInt16LE(offset))).toEqual([0, 32_767, -32_767])
})
