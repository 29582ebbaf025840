import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { namesFor } from '../starter/game-names.ts'
import { ROOT, Sandbox } from '../testing/sandbox.ts'

describe('new-game', () => {
  it('writes a game with no fault, whose own test passes', async () => {
    const box = new Sandbox()
    mkdirSync(box.path('node_modules'))
    symlinkSync(ROOT, box.path('node_modules/tallgrass'), 'junction')
    const { stdout } = await box.run("new-game games/ann's-isle")
    expect(stdout).toContain(`serve --campaign "games/ann's-isle"`)
    expect(await box.json("check games/ann's-isle")).toMatchObject({
      ...{ id: 'anns-isle', title: "Ann's Isle", trainers: 1, quests: 1, notices: [], faults: [] },
      maps: [{ id: 'house' }, { id: 'route' }, { id: 'town' }],
    })
    expect(existsSync(box.path("games/ann's-isle/package.json"))).toBe(false)
    const run = spawnSync(process.execPath, ['--test'], { cwd: box.path("games/ann's-isle") })
    expect([run.status, `${run.stdout}`]).toEqual([0, expect.stringMatching(/pass 1/)])
  })

  it('writes a package.json where tallgrass is not installed', async () => {
    const box = new Sandbox()
    expect((await box.run('new-game isle')).stdout).toContain('npm install')
    expect(JSON.parse(box.read('isle/package.json')).dependencies.tallgrass).toMatch(/^file:/)
  })

  it.each(['isle/story/main.ink', 'isle/maps'])('writes nothing if %s is there', async (file) => {
    const box = new Sandbox({ [file]: 'mine' })
    const stderr = expect.stringContaining(`${file} already exists`)
    expect(await box.run('new-game isle')).toEqual({ status: 1, stdout: '', stderr })
    expect([box.read(file), existsSync(box.path('isle/game.ts'))]).toEqual(['mine', false])
  })

  it.each([
    ['MistyIsle/', 'misty-isle', 'Misty Isle'],
    ['Café 2', 'cafe-2', 'Café 2'],
    ['7seas', 'my-7seas', '7seas'],
    ['adventure', 'my-adventure', 'Adventure'],
    ['草むら', 'my-game', '草むら'],
  ])('names a game after %s', (folder, id, title) => {
    expect(namesFor(folder)).toEqual({ id, title })
  })
})
