import { expect, test } from 'vitest'
import { EFFECT_PEAK, fingerprintOf, loudnessOf } from '../fixtures/measure.ts'
import { EFFECT_NAMES } from '../names.ts'
import { peakOf, SAMPLE_RATE } from '../synth.ts'
import { EFFECTS, renderCry, renderEffect } from './render-effect.ts'

const MOVES = EFFECT_NAMES.filter((name) => name.startsWith('move-'))

test('the list of names is that of the effects', () => {
  expect(Object.keys(EFFECTS).sort()).toEqual(EFFECT_NAMES.toSorted())
  expect(() => renderEffect('toString')).toThrow('There is no effect called "toString".')
})

test('effects and cries are short, audible, unclipped and end in silence', () => {
  for (const samples of [...EFFECT_NAMES.map(renderEffect), ...[1, 25, 1025].map(renderCry)]) {
    expect(samples.length).toBeLessThan(SAMPLE_RATE * 3)
    expect(peakOf(samples)).toBeGreaterThan(0.05)
    expect(peakOf(samples)).toBeLessThan(EFFECT_PEAK)
    expect(peakOf(samples.subarray(-4))).toBeLessThan(0.001)
  }
})

test.each(MOVES)('%s lasts under a second, and is about as loud as the others', (name) => {
  const samples = renderEffect(name)
  expect(samples.length).toBeLessThan(SAMPLE_RATE)
  expect(Math.abs(loudnessOf(samples) + 23)).toBeLessThan(4)
})

test('no two types of move have nearly the same spectrogram', () => {
  const prints = MOVES.map((name) => fingerprintOf(renderEffect(name)))
  for (const [index, print] of prints.entries()) {
    for (const [other, earlier] of prints.slice(0, index).entries()) {
      const likeness = print.reduce((sum, cell, place) => sum + cell * earlier[place], 0)
      expect(likeness, `${MOVES[index]} and ${MOVES[other]}`).toBeLessThan(0.9)
    }
  }
})

test('each species keeps a cry of its own', () => {
  const cry = (species: number) => renderCry(species).subarray(0, 200).join()
  expect(cry(25)).toBe(cry(25))
  expect(new Set([24, 25, 26].map(cry)).size).toBe(3)
})
