import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { encounterSource, Sandbox } from '../testing/sandbox.ts'

describe('check', () => {
  it('describes a grid', async () => {
    const box = new Sandbox({ 'a.txt': 'My Meadow\r\nn,w,W\r\ni,s,f\r\n' })
    expect(await box.json('check a.txt')).toMatchObject({
      kind: 'area',
      width: 3,
      height: 2,
      start: { row: 1, column: 1 },
      encounters: { wild: 2, item: 1, finish: 1 },
      layers: [],
      blocked: 0,
      notices: [expect.stringContaining('"My Meadow"')],
    })
    expect((await box.run('check a.txt')).stdout).toContain('Encounters: wild 2, item 1, finish 1')
  })

  it("finds a map's tileset from the map's own folder", async () => {
    const box = new Sandbox({
      'maps/a.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../sets/t.tsx"/>
        <layer name="ground" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`,
      'sets/t.tsx': `<tileset name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>
        <image source="t.png" width="8" height="8"/></tileset>`,
    })
    const { layers, notices, blocked } = await box.json('check maps/a.tmx')
    expect(blocked).toBe(1)
    expect(layers).toEqual([{ name: 'ground', tiles: 1 }])
    expect(notices).toContainEqual(expect.stringMatching(/sets\/t\.png.* is missing/))
  })

  it('keeps all of a team under the Standard rules, and only then', async () => {
    const paste =
      'Rotom-W @ Leftovers\nAbility: Levitate\nEVs: 252 HP\nBold Nature\n- Trick\n\nMew\n- Pound'
    const box = new Sandbox({ 't.txt': paste })
    const { teams, notices } = await box.json('check t.txt --rules standard')
    expect(notices).toEqual([])
    expect(teams[0].members).toMatchObject([
      {
        species: 'Rotom-Wash',
        level: 100,
        moves: ['Trick'],
        item: 'Leftovers',
        ability: 'Levitate',
        nature: 'Bold',
        stats: { hp: 304, def: 275 },
      },
      { species: 'Mew', item: null, ability: 'No Ability', nature: 'Serious' },
    ])
    expect((await box.run('check t.txt --rules standard')).stdout).toContain(
      'Ability: Levitate. Item: Leftovers. Nature: Bold.',
    )
    expect((await box.json('check t.txt')).teams[0].members[0]).not.toHaveProperty('item')
    expect((await box.run('check t.txt --rules standrd')).stderr).toContain(
      'Did you mean standard?',
    )
  })

  it('knows a letter only with its plug-in', async () => {
    const box = new Sandbox({ 'a.txt': 's n f\nn q n', 'q.ts': encounterSource('finish()') })
    const refusal = expect.stringMatching(/^a\.txt:2:3: .*"q".*\n$/)
    expect(await box.run('check a.txt --json')).toEqual({ status: 1, stdout: '', stderr: refusal })
    expect((await box.json('check a.txt --plugin q.ts')).encounters).toMatchObject({ quirk: 1 })
  })

  it.each([
    ['missing.txt', 'no such file'],
    ['.', 'no game.ts here'],
    ['huge.txt', 'limit of 16 MB'],
  ])('refuses %s', async (file, cause) => {
    const box = new Sandbox({ 'huge.txt': '' })
    truncateSync(box.path('huge.txt'), 2 ** 24 + 1)
    const stderr = expect.stringMatching(new RegExp(`^.*${cause}.*\n$`))
    expect(await box.run(`check ${file}`)).toEqual({ status: 1, stdout: '', stderr })
  })

  it('explains a save, and names the plug-in that it lacks', async () => {
    const box = new Sandbox({ 'q.ts': encounterSource('finish()') })
    await box.run('play --seed 9 --plugin q.ts --save s.json', ['Ash', 3])
    expect(await box.json('check s.json --plugin q.ts')).toMatchObject({
      kind: 'save',
      campaign: 'classic',
      seed: 9,
      commands: 2,
      trainer: { name: 'Ash', party: [{ name: 'Squirtle' }] },
    })
    const stderr = expect.stringContaining('needs the plug-in "quirk"')
    expect(await box.run('check s.json')).toMatchObject({ status: 1, stderr })
  })
})
