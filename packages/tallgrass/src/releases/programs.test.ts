import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as api from 'tallgrass'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../../apps/cli/src/testing/sandbox.ts'
import { firstLoss } from './first-loss.ts'
import { frozenPath, importFrozen, RELEASES, readFrozen } from './frozen.ts'
import { exportedNames, programOf, typeErrors } from './type-check.ts'

/** The types as the package ships them. Only there can a plug-in augment `View`. */
function builtTypes() {
  const build = "(await import('./scripts/targets.js')).buildTypes()"
  execFileSync(process.execPath, ['--input-type=module', '--eval', build], {
    cwd: ROOT,
    stdio: 'pipe',
  })
  return join(ROOT, 'dist/index.d.ts')
}

// The guide's own test is among the fixtures, where Vitest finds it.
describe.each(RELEASES)('a program written for %s', (release) => {
  const { values, names } = readFrozen(release, 'exports.json')
  const files = readdirSync(frozenPath(release, 'plugins'), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => frozenPath(release, 'plugins', file))

  test('finds every export', () => {
    const today = Object.fromEntries(
      Object.entries(api).map(([name, value]) => [name, typeof value]),
    )
    expect(today).toMatchObject(values)
  })

  test('gets from each function what it got then', async () => {
    const callEverything = await importFrozen(release, 'own/every-export.ts')
    expect(firstLoss(readFrozen(release, 'every-export.json.br'), callEverything())).toBeUndefined()
  })

  test("can shake the guide's first tree", async () => {
    const run = api.startOn(await importFrozen(release, 'guide/first-berry-tree.ts'))
    run.answer('shake')
    expect([run.lines, run.game.prompt().kind]).toEqual([['Delicious.'], 'map'])
  })

  test('has its `check` run when a save is opened', async () => {
    const plugins = await importFrozen(release, 'own/every-feature.ts')
    const game = api.skipOpening(api.createGame({ plugins }))
    const [Ledger] = plugins.uses[0].components
    game.edit((world) => api.add(world, api.trainerOf(world), Ledger.with()))
    expect(() => api.loadGame(game.save(), { plugins })).toThrow('its ledger is blank')
  })

  test('finds every type, and still type-checks', () => {
    const entry = builtTypes()
    const program = programOf(entry, files)
    expect(exportedNames(program, entry)).toEqual(expect.arrayContaining(names))
    expect(files.flatMap((file) => typeErrors(program, file))).toEqual([])
  })
})
