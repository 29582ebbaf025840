import { expect, test } from 'vitest'
import { checkJingles, checkTunes } from '../fixtures/check-recordings.ts'
import { scoreOf } from '../fixtures/tune-files.ts'
import { JINGLE_NAMES } from '../names.ts'
import { SAMPLE_RATE } from '../synth.ts'
import { renderTune } from './render-tune.ts'

checkTunes(['battle', 'mist'])
checkJingles(JINGLE_NAMES)

test('a shorter rendering is the start of the longer, so one can take over from the other', () => {
  const [short, long] = [2, 5].map((seconds) => renderTune(scoreOf('battle'), seconds).samples)
  expect(short.length).toBe(2 * SAMPLE_RATE)
  expect(short.findIndex((sample, index) => sample !== long[index])).toBe(-1)
})
