import { expect, test } from 'vitest'
import { GrowingText } from '../save/growing-text.ts'
import { keepTake, LONGEST_RECORDING } from './record-battle.ts'

test('an endless battle stops being recorded at a whole line, and the next starts afresh', () => {
  const line = `${'x'.repeat(999)}\n`
  let recording = keepTake(new GrowingText(), { line, isFirst: true })
  for (let turn = 0; turn < 6000; turn++) recording = keepTake(recording, { line, isFirst: false })
  expect(recording.text).toHaveLength(LONGEST_RECORDING)
  expect(keepTake(recording, { line, isFirst: true }).text).toBe(line)
})
