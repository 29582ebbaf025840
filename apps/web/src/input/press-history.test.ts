import { expect, it } from 'vitest'
import { PressHistory } from './press-history.ts'

const HERE = { x: 100, y: 100 }
const ELSEWHERE = { x: 100, y: 152 }

it.each([30, 150, 550, 800, 1400])('never trusts a press repeated every %i ms', (beat) => {
  const wandering = (n) => ({ x: 100 + ((n * 7) % 20), y: 100 - ((n * 11) % 20) })
  for (const aimOf of [() => 1, wandering]) {
    const history = new PressHistory()
    const stray = Array.from({ length: 500 }, (_, n) => history.press(beat * n, aimOf(n)))
    // It takes two presses to show a rhythm that is slower than the shortest pause.
    expect(stray.slice(beat < 600 ? 1 : 2)).not.toContain(false)
  }
})

it.each([150, 550, 900])('trusts Confirm after a pause, and not every %i ms', (beat) => {
  const history = new PressHistory()
  const stray = Array.from({ length: 20 }, (_, n) => history.confirm(beat * n))
  expect(stray.slice(2)).not.toContain(false)
  expect(history.confirm(beat * 19 + 1500)).toBe(false)
})

it('sees the rhythm in slow double-clicks', () => {
  const history = new PressHistory()
  const times = Array.from({ length: 50 }, (_, n) => [n * 1000, n * 1000 + 80]).flat()
  expect(times.map((at) => history.press(at, HERE)).slice(3)).not.toContain(false)
})

it('trusts another aim at once, and the same one after a pause', () => {
  const history = new PressHistory()
  expect([1, 1, 2].map((digit, n) => history.press(n, digit))).toEqual([false, true, false])
  expect(history.press(700, 2)).toBe(false)
  expect([HERE, HERE, ELSEWHERE].map((spot) => history.press(701, spot))).toEqual([
    false,
    true,
    false,
  ])
})

it('counts a pause only while the screen is up and nothing is pressed', () => {
  const history = new PressHistory()
  history.press(0, 1)
  history.screenArrived(5000)
  expect(history.press(5100, 1)).toBe(true)
  history.press(9000)
  expect(history.press(9100, 1)).toBe(true)
})

it('distrusts a mouse that lay there already, until it has moved', () => {
  const history = new PressHistory()
  history.mouseMoved(HERE)
  history.screenArrived(5000)
  expect(history.press(5100, HERE)).toBe(true)
  history.mouseMoved(ELSEWHERE)
  history.mouseMoved(HERE)
  expect(history.press(5200, HERE)).toBe(false)
})

it('keeps only the press that answered a hand-over', () => {
  const history = new PressHistory()
  history.press(0, 3)
  history.press(100, 1)
  history.handOver()
  expect([history.press(200, 1), history.press(300, 3)]).toEqual([true, false])
})
