import { damageRolls } from '@tallgrass/battle/dex'
import { runTournament } from '@tallgrass/battle-ai'
import { describe, expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

const TEAM = `=== [gen9] Pair ===\r
\r
Sparks (Pikachu) @ Light Ball\r
Level: 40\r
- Thunderbolt\r
\r
Squirtle\r
- Water Gun\r
`

describe('dex', () => {
  it('describes a Pokémon by any spelling of its name', async () => {
    const box = new Sandbox()
    expect(await box.json('dex 1 --level 27')).toMatchObject({
      number: 1,
      name: 'Bulbasaur',
      types: ['Grass', 'Poison'],
      stats: { hp: 75, atk: 45, def: 45, spa: 54, spd: 54, spe: 43 },
      moves: expect.arrayContaining(['Synthesis']),
      capabilities: expect.arrayContaining(['heal']),
    })
    expect((await box.run('dex MR mîme')).stdout).toMatch(/^#122 Mr\. Mime, level 50\n/)
    expect(await box.json('dex --census')).toMatchObject({ species: 1025 })
  })
})

describe('damage', () => {
  it('prints every roll, lowest first', async () => {
    const { stdout } = await new Sandbox().run(
      'damage --rules arena charizard venusaur flamethrower',
    )
    expect(stdout).toBe(`${Array.from({ length: 21 }, (_, roll) => 214 + roll).join(' ')}\n`)
  })

  it('answers each line of stdin, and stops at a bad one', async () => {
    const lines = ['Type: Null:30\t25\tTri Attack\r', '', 'Eevee\tGastly:5\tTackle', 'a\tb']
    const rolls = damageRolls({
      scale: 1,
      attacker: { species: 772, level: 30 },
      defender: { species: 'Pikachu' },
      move: 'Tri Attack',
    })
    expect(await new Sandbox().run('damage --scale 1', lines)).toEqual({
      status: 1,
      stdout: `${rolls.join(' ')}\n${Array(16).fill(0).join(' ')}\n`,
      stderr: expect.stringMatching(/^Line 4: /),
    })
  })
})

describe('tournament', () => {
  it("gives the library's result", async () => {
    const args = 'tournament --strategies Normal,easy --team 3 --level 30 --battles 301 --seed 5'
    const strategies = ['normal', 'easy'] as const
    const result = runTournament({ strategies, team: 3, level: 30, battles: 301, seed: 5 })
    expect(await new Sandbox().json(args)).toMatchObject({ ...result, battles: 301 })
  })
})

describe('battle', () => {
  it('narrates a team against a species, and exports it', async () => {
    const box = new Sandbox({ 'team.txt': TEAM })
    const run = await box.run('battle team.txt geodude --level 20 --seed 3 --replay b.json')
    expect(run.stdout).toMatch(/sent out Sparks!.*HP: 0\/\d+\n.*fainted.*(Red|Blue) wins!\n$/s)
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('Light Ball') })
    expect((await box.run('replay b.json')).stdout).toContain(run.stdout.split('\n\n')[1])
    expect((await box.run('battle 1 4 --replay b.json')).stderr).toContain('already exists')
  })

  it('asks a human', async () => {
    const box = new Sandbox()
    const args = 'battle mewtwo caterpie --strategies human,easy --seed 1 --replay b.json'
    const { stdout } = await box.run(args, [9, 1, 1, 1])
    expect(stdout).toMatch(/What will Mewtwo do\?\n1\. .*Invalid input.*Red wins!/s)
    expect(await box.json('check b.json')).toMatchObject({ campaign: 'duel', commands: 3 })
  })

  it('plays a whole paste against a random team under the Standard rules', async () => {
    const paste = 'Ninjask @ Focus Sash\nAbility: Drizzle\nTera Type: Ice\n- U-turn\n\nMew\n- Pound'
    const box = new Sandbox({ 'team.txt': paste })
    const args = 'battle team.txt random --rules standard --strategies human,normal --seed 4'
    const { stdout, stderr } = await box.run(`${args} --replay b.json`, [2, 1, 2])
    expect(stderr).toBe('')
    expect(stdout).toMatch(/Turn 1: Rain \(5 left\).*Blue: 6 of 6.*Focus Sash, Tera type Ice/s)
    expect(stdout).toMatch(/Terastallize \(Ice\): on.*Tera Ice.*Red send out\?.*Mew comes out/s)
    expect((await box.run('replay b.json')).stdout).toContain('End of the replay: 3 commands')
  })
})

describe('check', () => {
  it('lists teams, and what it leaves out', async () => {
    const box = new Sandbox({ 'team.txt': TEAM, 'bare.txt': 'Mew\n\nEevee' })
    const members = [
      { species: 'Pikachu', level: 40, moves: ['Thunderbolt'] },
      { species: 'Squirtle', level: 100, moves: ['Water Gun'] },
    ]
    expect(await box.json('check team.txt')).toMatchObject({
      kind: 'team',
      teams: [{ name: 'Pair', members }],
      notices: expect.arrayContaining([expect.stringContaining('Light Ball')]),
    })
    expect((await box.run('check bare.txt')).stdout).toContain('2. Eevee')
  })

  it('refuses a broken team as a team, and a broken grid as a grid', async () => {
    const box = new Sandbox({ 'team.txt': 'Pikachoo\n- Tackle', 'a.txt': 'Pikachu\ns n f\nn n' })
    const refusal = (pattern: RegExp): object => ({
      status: 1,
      stderr: expect.stringMatching(pattern),
    })
    expect(await box.run('check team.txt')).toMatchObject(refusal(/^team\.txt:1.*Pikachu/))
    expect(await box.run('check a.txt')).toMatchObject(refusal(/^a\.txt:3:/))
  })
})

it.each([
  ['dex charmandr', 'Did you mean Charmander?'],
  ['dex pikachu --level 101', 'from 1 to 100'],
  ['dex', '--census'],
  ['damage mew:0 mew pound', 'from 1 to 100'],
  ['damage mew mew', 'MOVE'],
  ['damage --rules arena --scale 1', 'no damage scale'],
  ['battle magikarp mew --strategies defensive,normal', 'no heal move'],
  ['battle mew mew --rules arnea', 'Did you mean arena?'],
  ['tournament --strategies normal', 'one for each side'],
])('takes "%s" for wrong usage', async (args, advice) => {
  const stderr = expect.stringContaining(advice)
  expect(await new Sandbox().run(args)).toEqual({ status: 2, stdout: '', stderr })
})
