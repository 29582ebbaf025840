import { expect, it } from 'vitest'
import { Transcript } from './transcript.ts'

it("keeps a speaker's lines in the box until somebody else speaks", () => {
  const transcript = new Transcript()
  transcript.add({ text: 'Hello.', portrait: 'granny' })
  transcript.add({ text: 'She coughs.' })
  transcript.add({ text: 'Hello, I said.', portrait: 'granny' })
  expect(transcript.firstShown.value).toBe(0)
  const reply = transcript.add({ text: 'Hello!', portrait: 'boy' })
  expect(transcript.firstShown.value).toBe(reply)
})
