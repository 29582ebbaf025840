import type { Prompt } from '@tallgrass/engine'
import { expect, it, vi } from 'vitest'
import { Reader } from './reader.ts'
import { Transcript } from './transcript.ts'

vi.mock('../screens/load-screens.ts', () => ({ screenFor: ({ kind }: Prompt) => kind !== 'scene' }))
vi.mock('../storage/settings.ts', () => ({ settings: { value: { text: 'press' } } }))

function stopsBefore(kind: string): boolean {
  const prompt: Prompt = { kind, text: 'Which?', choices: [] }
  const line = { speaker: 'Maud', text: 'I rubbed it out.' }
  return new Reader().stopsAt(line, [{ type: 'said', text: 'Oh.' }], prompt, new Transcript())
}

it('waits for talk that comes before a move to learn, but not within a shop', () => {
  expect(stopsBefore('learn')).toBe(true)
  expect(stopsBefore('shop')).toBe(false)
})

it('leaves a question up through the directions before its choices', () => {
  const line = { speaker: 'Maud', text: 'See that?' }
  const transcript = new Transcript()
  transcript.add(line)
  const stopsBeforeAsking = (text: string): boolean =>
    new Reader().stopsAt(
      line,
      [{ type: 'cameraMoved' }],
      { kind: 'scene', text, choices: [] },
      transcript,
    )
  expect([stopsBeforeAsking('See that?'), stopsBeforeAsking('Well?')]).toEqual([false, true])
  expect([transcript.endsWith(line), transcript.endsWith({ text: 'See that?' })]).toEqual([
    true,
    false,
  ])
  transcript.clear()
  expect(transcript.endsWith(line)).toBe(false)
})
