import { spawnSync } from 'node:child_process'
import { closeSync, cpSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import manifest from '../../../package.json' with { type: 'json' }
import { bundle, finished, ROOT, Sandbox } from './testing/sandbox.ts'

describe('the version of Node', () => {
  /** Runs Node, which claims to be this version. */
  function runAs(version: string, box: Sandbox, args: string[]) {
    box.write(
      'claim.cjs',
      `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
    )
    const options = { cwd: box.folder, encoding: 'utf8' } as const
    return spawnSync(process.execPath, ['--require', box.path('claim.cjs'), ...args], options)
  }

  it.each(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0', '23.11.1'])(
    'may not be %s',
    (version) => {
      expect(runAs(version, new Sandbox(), [bundle(), '--version'])).toMatchObject({
        status: 1,
        stdout: '',
        stderr: `Tallgrass does not run on Node ${version}. It needs Node 20.19 or a later 20, or 22.12 or a later 22, or 24 or newer.\n`,
      })
    },
  )

  it.each(['20.19.0', '22.12.0', '22.100.1', '24.0.0', '25.1.0'])('may be %s', (version) => {
    expect(runAs(version, new Sandbox(), [bundle(), '--version'])).toMatchObject({
      status: 0,
      stderr: '',
    })
  })

  it('is checked by every script, before it installs anything', () => {
    const box = new Sandbox()
    for (const name of ['scripts', 'package.json']) {
      cpSync(join(ROOT, name), box.path(name), { recursive: true })
    }
    for (const script of Object.values(manifest.scripts)) {
      const { status, stderr } = runAs('22.11.0', box, script.split(' ').slice(1))
      expect([status, stderr], script).toEqual([
        1,
        expect.stringMatching(/^Tallgrass does not run.*\n$/),
      ])
    }
    expect(box.list()).toEqual(['claim.cjs', 'package.json', 'scripts'])
  })
})

describe('output that cannot be written', () => {
  const COMMANDS = [
    '--help',
    '--version',
    'serve --port 0',
    'play --save s.json',
    'dex pikachu --json',
    'damage pikachu onix tackle',
    'battle pikachu onix',
    'tournament --strategies normal,random --battles 2',
    'check lane.txt',
    'new-encounter well',
    'autoplay --games 1 --steps 5',
  ]

  function runWithFull(stream: 1 | 2, command: string) {
    const full = openSync('/dev/full', 'w')
    onTestFinished(() => closeSync(full))
    return spawnSync(process.execPath, [bundle(), ...command.split(' ')], {
      cwd: new Sandbox({ 'lane.txt': 's n f' }).folder,
      stdio: ['ignore', stream === 1 ? full : 'pipe', stream === 2 ? full : 'pipe'],
      encoding: 'utf8',
      timeout: 60_000,
    })
  }

  it.each(COMMANDS)('fails %s on a full disk, in one line', (command) => {
    const stderr = 'Cannot write the output: the disk is full.\n'
    expect(runWithFull(1, command)).toMatchObject({ status: 1, stderr })
  })

  it.each(COMMANDS)('ends %s quietly at a closed pipe', async (command) => {
    const child = new Sandbox({ 'lane.txt': 's n f' }).start(command)
    child.stdout.destroy()
    expect(await finished(child)).toMatchObject({ status: 0, stderr: '' })
  })

  it('keeps the exit code when it is stderr that is full', () => {
    expect(runWithFull(2, 'dex nobody').status).toBe(2)
  })
})

it('fails when a plug-in waits for ever', async () => {
  const box = new Sandbox({ 'wait.js': 'await new Promise(() => {})' })
  expect(await box.run('play --plugin wait.js')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('unfinished'),
  })
})

it('a clone with core.autocrlf keeps the line ends that Biome wants', () => {
  const box = new Sandbox()
  const checkOut = ['checkout-index', `--prefix=${box.folder}/`, 'biome.json']
  expect(spawnSync('git', ['-c', 'core.autocrlf=true', ...checkOut], { cwd: ROOT }).status).toBe(0)
  expect(box.read('biome.json')).toMatch(/^[^\r]*\n$/)
})
