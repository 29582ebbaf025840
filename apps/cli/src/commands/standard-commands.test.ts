import { expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

const TEAMS = `=== Sand ===

Garchomp @ Choice Band
Ability: Rough Skin
Tera Type: Ground
EVs: 252 Atk / 252 Spe
Jolly Nature
- Earthquake

=== Wash ===

Rotom-Wash @ Leftovers
Ability: Levitate
EVs: 252 HP
- Hydro Pump

Toxapex
EVs: 252 HP / 252 Def
Bold Nature
- Recover
`

const box = (): Sandbox => new Sandbox({ 'teams.txt': TEAMS })

it('works out damage between whole sets, as the calculator does', async () => {
  const flags = '--attacker atk+1,tera,burn --defender def-1 --screens reflect --terrain grassy'
  const { status, stdout } = await box().run(`damage --rules standard ${flags}`, [
    'teams.txt\tteams.txt#2\tEarthquake',
    'teams.txt\tteams.txt#3\tEarthquake',
  ])
  expect([status, ...stdout.split('\n')]).toEqual([
    0,
    Array(16).fill(0).join(' '),
    '118 119 120 122 123 125 126 127 129 130 132 133 134 136 137 139',
    '',
  ])
})

it('plays a tournament the same on any number of workers', async () => {
  const args = 'tournament --rules standard --strategies normal,easy --team 2 --battles 41 --json'
  const [alone, shared] = await Promise.all([1, 2].map((n) => box().json(`${args} --workers ${n}`)))
  expect(alone).toMatchObject({ rules: 'standard', battles: 41 })
  expect((alone.wins as number[])[0]).toBeGreaterThan(25)
  expect(shared).toEqual(alone)
})

it("draws a tournament's teams from a paste, and trades them", async () => {
  const args = '--strategies normal,normal --teams teams.txt --battles 6 --workers 1 --json'
  // Garchomp cannot touch Rotom, so whoever has Rotom wins.
  expect(await box().json(`tournament --rules standard ${args}`)).toMatchObject({ wins: [3, 3] })
})

it.each([
  ['damage --weather sun Mew Mew Surf', '--weather needs --rules standard'],
  ['damage --rules standard --scale 1 Mew Mew Surf', 'no damage scale'],
  ['damage --rules standard --attacker atk+7 Mew Mew Surf', 'cannot take "atk+7"'],
  ['damage --rules standard teams.txt#4 Mew Surf', 'from 1 to 3'],
  ['tournament --strategies easy,easy --teams teams.txt', '--teams needs --rules standard'],
  ['tournament --rules standard --all-pairs', 'for Mainline and Arena'],
])('takes "%s" for wrong usage', async (args, advice) => {
  expect(await box().run(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(advice),
  })
})

it("checks a team with an author's definitions", async () => {
  const files = {
    'lap.txt': 'Lapras\nAbility: Undertow\n- Surf',
    'tide.ts': `import { defineAbility } from 'tallgrass/battle'
      export default defineAbility({ name: 'Undertow' })`,
  }
  const run = await new Sandbox(files).run('check lap.txt --rules standard --plugin tide.ts')
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('Undertow'), stderr: '' })
})

it('draws a random team at the level of the other side', async () => {
  const sandbox = box()
  await sandbox.run('battle teams.txt random --rules standard --seed 3 --replay r.json')
  const levels = sandbox.read('r.json').match(/"level":\d+/g)
  expect([levels.length >= 6, ...new Set(levels)]).toEqual([true, '"level":100'])
})
