import { describe, expect, it } from 'vitest'
import { encounterSource, Sandbox } from '../testing/sandbox.ts'

const [NORTH, EAST, WEST, QUIT] = [1, 3, 4, 5]

describe('play', () => {
  it('prints the block and the menu on each turn, and the end', async () => {
    const box = new Sandbox({ 'a.txt': 's n n\nn n f\n' })
    const run = await box.run('play --seed 1 --area a.txt', ['Ash', 1, EAST, EAST, QUIT, 1])
    const block = 'Ash HP: 25/25\nMoney: 25\nPotions: 1\nPoke Balls: 5\nPokemon\n'
    expect(run.stdout.split(block)).toHaveLength(4)
    expect(run.stdout).toMatch(/\nPokemon\n1\. Charmander HP: (2\d)\/\1\nMap:\ns n \*\nx x x\n/)
    expect(run.stdout).toMatch(/2\. South\n3\. East - .*edge.*\n4\. West\n5\. Quit\nGame over\n$/)
    expect(run).toMatchObject({ status: 0, stderr: '' })
  })

  it('asks again after an answer off the menu or a choice that is disabled', async () => {
    const lines = ['Ash', 1, '', 0, 6, 'x', '1.0', WEST]
    const { status, stdout } = await new Sandbox().run('play', lines)
    expect(stdout.match(/^Invalid input$/gm)).toHaveLength(5)
    expect(stdout.match(/^That is the edge of the map\.$/gm)).toHaveLength(1)
    expect(stdout.match(/^5\. Quit$/gm)).toHaveLength(7)
    expect(stdout).not.toContain('Game over')
    expect(status).toBe(0)
  })

  it('takes any line for a name, and explains those that it refuses', async () => {
    const { stdout } = await new Sandbox().run('play', ['', 'a'.repeat(25), 'A\x1b[2J', '1\r', 2])
    expect(stdout).toMatch(/cannot be empty.*limit is 24.*control characters/s)
    expect(stdout).toMatch(/^1 HP: 25\/25$.*Bulbasaur HP/ms)
    expect(stdout).not.toContain('\x1b')
  })

  it("shows any prompt, with optional text, and spells out a plug-in's control codes", async () => {
    const body = `if (answer) { say('\\x1b[2J' + answer); return finish() }
      ask('Sign?', { no: 'Decline' }, { input: { label: 'Word', maxLength: 9, optional: true } })`
    const box = new Sandbox({ 'q.ts': encounterSource(body), 'a.txt': 's q f' })
    const lines = ['Ash', 1, EAST, 1, WEST, EAST, 'hello']
    const { stdout } = await box.run('play --area a.txt --plugin q.ts', lines)
    expect(stdout).toContain('Sign?\n1. Decline\nWord (up to 9 characters')
    expect(stdout.match(/^\\u001B.*/gm)).toEqual(['\\u001B[2Jno', '\\u001B[2Jtext'])
  })

  it('draws a window with a legend on a map of tiles', async () => {
    const objects = '<object class="start" x="480" y="320"/><object class="item" x="512" y="304"/>'
    const map = `<map orientation="orthogonal" width="60" height="40" tilewidth="16" tileheight="16">
      <objectgroup name="sites">${objects}</objectgroup></map>`
    const run = await new Sandbox({ 'a.tmx': map }).run('play --area a.tmx', ['Ash', 1, NORTH])
    const lines = run.stdout.split('Map:\n')[2].split('\n')
    expect(lines[6].split(' ').slice(10, 13)).toEqual(['@', '.', 'i'])
    expect(lines.slice(13, 16)).toEqual([
      expect.stringMatching(/^@ you .* \. grass$/),
      'i Item: 2 east',
      'a, row 19, column 30',
    ])
  })
})
