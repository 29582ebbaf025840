import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Sandbox } from '../../../../apps/cli/src/testing/sandbox.ts'
import { frozenPath, RELEASES, readFrozen } from './frozen.ts'
import { checkStop, strayListings } from './stops.ts'

const REPLAYS = RELEASES.flatMap((release) =>
  Object.entries(readFrozen(release, 'replays.json.br')).map(([name, frozen]) => [
    `${release} replay ${name}`,
    { release, ...frozen },
  ]),
)

for (const [name, { release, replay, plugins }] of REPLAYS) {
  test(name, async () => {
    const sandbox = new Sandbox({ 'replay.json': replay })
    for (const file of plugins)
      sandbox.write(file, readFileSync(frozenPath(release, 'plugins', file)))
    const flags = plugins.map((file) => `--plugin ${file}`).join(' ')
    const { status, stdout, stderr } = await sandbox.run(`replay replay.json ${flags}`)

    const { length } = JSON.parse(replay).commands
    const [, command] = new RegExp(`command (\\d+) of ${length}\\b`).exec(stderr) ?? []
    expect(status, stderr).toBe(command ? 1 : 0)
    checkStop(name, command && { command: Number(command), difference: stderr.trim() })
    expect(stdout.match(/^> /gm) ?? []).toHaveLength(command ? command - 1 : length)
  })
}

test('corrections list only replays that exist', () => {
  expect(
    strayListings(
      'replay',
      REPLAYS.map(([name]) => name),
    ),
  ).toEqual([])
})
