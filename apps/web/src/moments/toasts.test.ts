import { signal } from '@preact/signals'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Toasts } from './toasts.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function setUp(faded: boolean) {
  const [place, isFaded] = [signal<string | undefined>(undefined), signal(faded)]
  const after = (ms: number) => {
    vi.advanceTimersByTime(ms)
    return place.value
  }
  return { toasts: new Toasts(place, isFaded), isFaded, after }
}

it('keeps news until the picture is back, and then shows each in turn', () => {
  const { toasts, isFaded, after } = setUp(true)
  toasts.add('Quest complete')
  toasts.add('New quest')
  expect(after(60_000)).toBeUndefined()
  isFaded.value = false
  expect([after(0), after(4500), after(4500)]).toEqual(['Quest complete', 'New quest', undefined])
})

it.each([
  [500, 'Quest complete'],
  [4000, undefined],
])('takes down news at a fade after %i ms, and brings back what was not read', (ms, again) => {
  const { toasts, isFaded, after } = setUp(false)
  toasts.add('Quest complete')
  expect(after(ms)).toBe('Quest complete')
  isFaded.value = true
  expect([after(0), after(60_000)]).toEqual([undefined, undefined])
  isFaded.value = false
  expect([after(0), after(4000)]).toEqual([again, undefined])
})
