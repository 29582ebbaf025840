import { cpSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Sandbox } from '../../../../apps/cli/src/testing/sandbox.ts'
import { flagsIn, keysOf } from './command-line.ts'
import { firstLoss } from './first-loss.ts'
import { frozenPath, RELEASES, readFrozen } from './frozen.ts'

describe.each(RELEASES)('the command line of %s', (release) => {
  const { flags, calls } = readFrozen(release, 'commands.json')

  test.each(Object.entries(flags))('%s keeps its flags', async (command, then) => {
    const { stdout } = await new Sandbox().run(`${command} --help`)
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining(then))
  })

  test('still runs, writes its files and prints its JSON keys', async () => {
    const sandbox = new Sandbox()
    for (const input of ['areas', 'teams', 'plugins']) {
      cpSync(frozenPath(release, input), sandbox.path(input), { recursive: true })
    }
    for (const { args, lines, writes, json } of calls) {
      const { status, stdout, stderr } = await sandbox.run(args, lines)
      expect(status, `${args}\n${stderr}`).toBe(0)
      expect(sandbox.list(), args).toEqual(expect.arrayContaining(writes))
      if (!json) continue
      const today = JSON.parse(stdout)
      expect(keysOf(today), args).toEqual(expect.arrayContaining(keysOf(json)))
      // A stored team or area must also hold what it held.
      if (json.kind === 'team' || json.kind === 'area') {
        expect(firstLoss({ ...json, notices: [] }, { ...today, notices: [] }), args).toBeUndefined()
      }
    }
  })
})
