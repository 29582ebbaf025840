import { describe, expect, test } from 'vitest'
import { EFFECTS, type EffectName } from './effects.ts'
import { chordNote, hertzOf, noteNumber } from './pitch.ts'
import { renderSound, renderTune } from './render.ts'
import { readTune, type Section, type Tune } from './score.ts'
import { mix, SAMPLE_RATE } from './synth.ts'
import { JINGLES, MUSIC } from './tunes.ts'
import { encodeWav } from './wav.ts'

function peakOf(samples: Float32Array): number {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
}

function tuneWith(change: Partial<Section>): Tune {
  const section = {
    chords: 'C',
    melody: ['C5 -'],
    harmony: '1 3',
    bass: '1 -',
    drums: 'k h',
    ...change,
  }
  return { bpm: 120, beats: 1, loop: true, lead: 'reed', sections: [section] }
}

describe.each(Object.entries<Tune>(MUSIC))('the tune %s', (_, tune) => {
  test('has two parts and 16 bars or more, and all four voices end in the last bar', () => {
    const { seconds, voices } = readTune(tune)
    const barSeconds = (tune.beats * 60) / tune.bpm
    expect(tune.sections.length).toBeGreaterThanOrEqual(2)
    expect(Math.round(seconds / barSeconds)).toBeGreaterThanOrEqual(16)
    for (const tones of Object.values(voices)) {
      const last = Math.max(...tones.map(({ start }) => start))
      expect(Math.abs(seconds - last)).toBeLessThanOrEqual(barSeconds + 1e-6)
    }
  })

  test('leaves headroom, and loops on the beat without a click', () => {
    const samples = renderTune(tune)
    expect(samples.length).toBe(Math.round(readTune(tune).seconds * SAMPLE_RATE))
    expect(peakOf(samples)).toBeCloseTo(0.38)
    expect(Math.abs(samples[0] - samples[samples.length - 1])).toBeLessThan(0.02)
  })
})

test('jingles, effects and cries are short, audible, unclipped and end in silence', () => {
  const sounds = [
    ...Object.values<Tune>(JINGLES).map(renderTune),
    ...Object.keys(EFFECTS).map((name) =>
      renderSound({ kind: 'effect', name: name as EffectName }),
    ),
    ...[1, 25, 1025].map((name) => renderSound({ kind: 'cry', name })),
  ]
  for (const samples of sounds) {
    expect(samples.length).toBeLessThan(SAMPLE_RATE * 6)
    expect(peakOf(samples)).toBeGreaterThan(0.05)
    expect(peakOf(samples)).toBeLessThan(0.63)
    expect(samples.at(-1)).toBe(0)
  }
})

test.each([
  ['A4', 440],
  ['C5', 523.25],
  ['F#2', 92.5],
])('%s sounds at %d Hz', (note, expected) => {
  const samples = mix(
    [{ wave: 'reed', start: 0, length: 2, hertz: hertzOf(noteNumber(note)), gain: 1 }],
    1,
  )
  const second = samples.subarray(SAMPLE_RATE / 2, SAMPLE_RATE * 1.5)
  const cycles = second.filter((sample, index) => sample >= 0 && second[index - 1] < 0).length
  expect(Math.abs(cycles - expected)).toBeLessThanOrEqual(1)
})

test('a minor chord has a flat third', () => {
  const notes = ['1', '3', '5', '8'].map((degree) => chordNote('Bbm', degree, noteNumber('F3')))
  expect(notes).toEqual(['Bb3', 'Db4', 'F4', 'Bb4'].map(noteNumber))
})

test('a note that rings past the end of a loop is heard at its start', () => {
  const samples = mix([{ wave: 'sine', start: 0.9, length: 0.3, hertz: 440, gain: 1 }], 1, 1)
  expect(peakOf(samples.subarray(0, 3000))).toBeCloseTo(1)
})

test('each species keeps a cry of its own', () => {
  const cry = (name: number): string => renderSound({ kind: 'cry', name }).subarray(0, 200).join()
  expect(cry(25)).toBe(cry(25))
  expect(new Set([24, 25, 26].map(cry)).size).toBe(3)
})

test.each([
  [{ bass: '1 - 5' }, 'has 3 steps'],
  [{ chords: 'C G' }, '2 chords for 1 bars'],
  [{ melody: ['H5 -'] }, '"H5" is not a note'],
  [{ harmony: '1 4' }, '"4" is not a chord degree'],
  [{ drums: 'k x' }, '"x" is not a drum'],
])('a slip in a tune is named: %o', (change, message) => {
  expect(() => readTune(tuneWith(change))).toThrow(message)
})

test('a WAV file states its rate and holds its samples', () => {
  const wav = Buffer.from(encodeWav(Float32Array.of(0, 1, -1)))
  expect(wav.toString('ascii', 8, 12)).toBe('WAVE')
  expect(wav.readUInt32LE(24)).toBe(SAMPLE_RATE)
  expect([44, 46, 48].map((offset) => wav.readInt16LE(offset))).toEqual([0, 32_767, -32_767])
})
