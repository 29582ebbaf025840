import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { loadGame } from '@tallgrass/campaigns'
import { Dice } from '@tallgrass/engine'
import { describe, expect, it } from 'vitest'
import { finished, printed, Sandbox } from '../testing/sandbox.ts'

const WALK = ['Ash', 1, 3, 2, 1, 1, 3, 3, 2, 3, 1, 1, 2, 1, 4]

describe('play --save', () => {
  it('resumes exactly, also after quitting', async () => {
    const box = new Sandbox()
    await box.run('play --seed 4 --save whole.json', WALK)
    await box.run('play --seed 4 --save parts.json', [...WALK.slice(0, 3), 5])
    await box.run('play --seed 4 --save parts.json', WALK.slice(3, 5))
    await box.run('play --save parts.json', WALK.slice(5))
    expect(JSON.parse(box.read('parts.json'))).toEqual(JSON.parse(box.read('whole.json')))
    expect(box.list()).toEqual(['parts.json', 'whole.json'])
  })

  it('refuses flags that contradict the save, and takes those that agree', async () => {
    const box = new Sandbox({ 'a.txt': 's n f', 'b.txt': 's i f' })
    await box.run('play --seed 4 --area a.txt --save s.json', ['Ash', 1])
    const saved = box.read('s.json')
    const seed = await box.run('play --seed 5 --save s.json', [3])
    const area = await box.run('play --area b.txt --save s.json', [3])
    expect(seed).toMatchObject({ status: 2, stderr: expect.stringContaining('has the seed 4') })
    expect(area).toMatchObject({ status: 2, stderr: expect.stringContaining('other areas') })
    expect(box.read('s.json')).toBe(saved)
    const same = await box.run('play --campaign Classic --seed 4 --area a.txt --save s.json')
    expect(same).toMatchObject({ status: 0, stdout: expect.stringContaining('Ash HP') })
  })

  it('leaves alone a file that it cannot read', async () => {
    const box = new Sandbox()
    await box.run('play --save s.json', ['Ash', 1])
    const saved = box.read('s.json')
    const cases = [
      ['my shopping list', 'not a Tallgrass save'],
      [saved.slice(0, 200), 'cut off'],
      [saved.replace('Ash', 'Asp'), 'checksum'],
      [saved.replace(/"version":\d+/, '"version":99'), 'newer version'],
    ]
    for (const [text, cause] of cases) {
      box.write('s.json', text)
      const { status, stderr } = await box.run('play --save s.json', ['Ash', 1])
      expect([status, box.read('s.json')]).toEqual([1, text])
      expect(stderr).toMatch(new RegExp(`^s.json: .*${cause}.*\n$`))
    }
  })

  it('says before play that the file cannot be written', async () => {
    const run = await new Sandbox().run('play --save nowhere/s.json', ['Ash'])
    expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('nowhere') })
  })

  it("does not overwrite another game's newer progress", async () => {
    const box = new Sandbox()
    const older = box.start('play --save s.json')
    await printed(older, /Name/)
    await box.run('play --save s.json', ['Newer', 1])
    const saved = box.read('s.json')
    older.stdin.end('Older\n')
    const { status, stderr } = await finished(older)
    expect(stderr).toContain('another game or program has changed it')
    expect([status, box.read('s.json')]).toEqual([1, saved])
  })

  it('leaves a file that opens after each of 100 kills at random moments', async () => {
    const box = new Sandbox()
    let advances = 0
    async function killRepeatedly(seed: number): Promise<void> {
      const dice = new Dice(Dice.stateFor(seed, 'kills'))
      const file = `${seed}.json`
      let history = ''
      for (let kill = 0; kill < 50; kill++) {
        const child = box.start(`play --seed ${seed} --save ${file}`)
        const closed = once(child, 'close')
        // Stdin stays open, and holds more answers than there is time for.
        child.stdin.write(Array.from({ length: 3000 }, () => `${dice.between(1, 4)}\n`).join(''))
        // A second scene shows that answers are being taken, and so saved.
        await printed(child, /\n\n|Game over/)
        await setTimeout(dice.between(0, 40))
        child.kill('SIGKILL')
        await closed
        const game = loadGame(box.read(file))
        const now = game.saveData().history
        expect(now.startsWith(history)).toBe(true)
        if (now !== history) advances++
        history = game.view().over ? '' : now
        if (game.view().over) rmSync(box.path(file))
      }
      await box.run(`play --save ${file}`)
    }
    await Promise.all([killRepeatedly(1), killRepeatedly(2)])
    expect(advances).toBe(100)
    expect(box.list()).toEqual(['1.json', '2.json'])
  }, 300_000)
})
