import { hashText, recordingOf } from '@tallgrass/engine'
import { createGame, linesOf } from 'tallgrass'
import { describe, expect, it } from 'vitest'
import { foughtIn, RECORDED } from '../../../../packages/tallgrass/src/fixtures/recorded-game.ts'
import { Sandbox } from '../testing/sandbox.ts'

describe('a battle of a campaign that the terminal does not have', () => {
  const { game, events } = foughtIn(RECORDED)
  const recording = recordingOf(game.saveData())

  it('is shown from its save, and from the file exported from that', async () => {
    const box = new Sandbox({ 's.json': game.save() })
    const shown = await box.run('replay s.json')
    for (const line of [...linesOf(events), 'End of the recording.'])
      expect(shown.stdout).toContain(line)
    expect(await box.run('replay s.json --export b.json')).toMatchObject({ status: 0, stdout: '' })
    expect(await box.run('replay b.json')).toEqual(shown)
    const facts = { kind: 'recording', campaign: 'recorded', outcome: events.at(-1).outcome }
    expect(await box.json('check b.json')).toMatchObject(facts)
  })

  const frames = [{ events: [{ type: 'battleStarted' }], view: {} }]
  const forged = { ...recording, frames, checksum: hashText(JSON.stringify(frames)) }

  it.each([
    ['has had none', createGame({ campaign: RECORDED }).save()],
    ['cut off', JSON.stringify(recording).slice(0, -9)],
    ['not those of a battle', JSON.stringify(forged)],
  ])('is refused by cause: %s', async (cause, text) => {
    const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(cause) }
    expect(await new Sandbox({ 'f.json': text }).run('replay f.json')).toEqual(refusal)
  })
})
