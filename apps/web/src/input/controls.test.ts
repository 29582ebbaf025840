import { beforeEach, expect, it } from 'vitest'
import { controls, type Intent } from './controls.ts'

beforeEach(() => controls.releaseAll())

it.each([
  ['north', 'east'],
  ['east', 'north'],
] as const)('holds the newer of %s and %s, then the one that is left', (older, newer) => {
  controls.press('a', older)
  controls.press('b', newer)
  expect(controls.held).toBe(newer)
  controls.release('b')
  expect(controls.held).toBe(older)
  controls.release('a')
  expect(controls.held).toBeUndefined()
})

it('keeps a direction while another device still holds it', () => {
  controls.press('key', 'west')
  controls.press('pad', 'west')
  controls.release('key')
  expect(controls.held).toBe('west')
})

it('passes on every press, and holds only directions', () => {
  const heard: Intent[] = []
  controls.onIntent = (intent) => heard.push(intent)
  controls.press('Enter', 'confirm')
  controls.press('Digit2', 2)
  expect([heard, controls.held]).toEqual([['confirm', 2], undefined])
})
