import { createGame } from '@tallgrass/campaigns'
import { replayOf } from '@tallgrass/engine'
import { skipOpening } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

describe('replay', () => {
  it('shows a saved game as it was played', async () => {
    const box = new Sandbox()
    const played = await box.run('play --seed 2 --save s.json', ['Ash', 1, 3, 2, 1, 1])
    const { status, stdout } = await box.run('replay s.json')
    expect(stdout.match(/^> .*/gm)?.slice(0, 3)).toEqual(['> Ash', '> Charmander', '> East'])
    expect(stdout.replace(/^> .*\n/gm, '')).toBe(
      `${played.stdout}\nEnd of the replay: 6 commands, seed 2.\n`,
    )
    expect(status).toBe(0)
  })

  it('stops at the first difference, as check does', async () => {
    const game = skipOpening(createGame({ seed: 2 }))
    game.send('east')
    const replay = replayOf(game.saveData())
    const box = new Sandbox({
      'same.json': JSON.stringify(replay),
      'other.json': JSON.stringify({ ...replay, commands: replay.commands.with(2, 'north') }),
    })
    const refusal = { status: 1, stderr: expect.stringContaining('command 3 of 3, "North"') }
    expect(await box.json('check same.json')).toMatchObject({ kind: 'replay', commands: 3 })
    expect(await box.run('replay other.json')).toMatchObject(refusal)
    expect(await box.run('check other.json')).toMatchObject(refusal)
  })
})
