import { expect, it } from 'vitest'
import { type Pace, playhead } from './act.ts'
import { EVOLUTION, showsNewForm } from './evolution-timing.ts'

/** The real milliseconds at which an evolution's picture changes its form or its light. */
function changesAt(pace: Pace): number[] {
  const lookAt = (real: number): string => {
    const t = playhead(EVOLUTION, real * pace.speed, pace)
    return `${showsNewForm(t)} ${t >= EVOLUTION.glows} ${t >= EVOLUTION.revealed}`
  }
  const instants = Array.from({ length: EVOLUTION.ms / pace.speed }, (_, real) => real + 1)
  return instants.filter((real) => lookAt(real) !== lookAt(real - 1))
}

it.each([0.25, 0.7, 1, 2, 2.1, 6, 20])(
  'flashes at most three times a second at speed %d',
  (speed) => {
    const changes = changesAt({ speed, reducedMotion: false })
    // A flash is a change and a change back.
    for (const start of changes)
      expect(changes.filter((at) => at >= start && at < start + 1000).length).toBeLessThanOrEqual(6)
    expect(changes.length).toBe(speed <= 2 ? 9 : 0)
  },
)

it('shows only before and after, with reduced motion', () => {
  const pace = { speed: 1, reducedMotion: true }
  expect(changesAt(pace)).toHaveLength(1)
  expect([0, EVOLUTION.ms].map((t) => showsNewForm(playhead(EVOLUTION, t, pace)))).toEqual([
    false,
    true,
  ])
})
