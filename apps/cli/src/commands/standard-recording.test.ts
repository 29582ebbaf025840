import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { recordingFrom } from '@tallgrass/engine'
import { createGame } from 'tallgrass'
import { matchOptions } from 'tallgrass/battle'
import { expect, test } from 'vitest'
import { FROZEN_RECORDING } from '../../../../packages/tallgrass/src/fixtures/frozen-recording.ts'
import { bundle, ROOT, Sandbox } from '../testing/sandbox.ts'

/** Words that only the Standard rules, their data and their wording have. */
const OF_THE_RULES = ['The Standard rules play whole turns', 'Well-Baked Body', 'all along!']
const TEAMS = { 'a.txt': 'Mewtwo\n- Psystrike', 'b.txt': 'Magikarp\nLevel: 5\n- Splash' }

/** Gives the sandbox a copy of the command without any module that has those words. */
function removeRules(box: Sandbox): void {
  const chunks = join(dirname(bundle()), 'chunks')
  const removed = new Set<string>()
  for (const name of readdirSync(chunks)) {
    const code = readFileSync(join(chunks, name), 'utf8')
    const found = OF_THE_RULES.filter((words) => code.includes(words))
    for (const words of found) removed.add(words)
    if (found.length === 0) box.write(`bare/chunks/${name}`, code)
  }
  expect(removed.size).toBe(OF_THE_RULES.length)
  box.write('bare/cli.js', readFileSync(bundle()))
  box.write('bare/package.json', '{"type":"module"}')
  symlinkSync(join(ROOT, 'node_modules'), box.path('bare/node_modules'), 'junction')
  box.command = box.path('bare/cli.js')
}

test('format 1 plays with the rules taken out of the command, and without its plug-in', async () => {
  const box = new Sandbox({ 'r.json': FROZEN_RECORDING })
  removeRules(box)
  const { status, stdout, stderr } = await box.run('replay r.json')
  expect([status, stderr]).toEqual([0, ''])
  expect(stdout).toMatch(/Turn 3: Rain \(3 left\).*Dragonite uses Moon Kick.*Red wins!\n\nEnd of/s)
  expect((await box.run('simulate')).stderr).toMatch(/Cannot find module .*chunks/)
})

test('its text cannot steer the terminal, and given as a save it is told apart', async () => {
  const steering = FROZEN_RECORDING.replaceAll('Moon Kick', '\\u001b[2J')
  const text = JSON.stringify(recordingFrom(JSON.parse(steering).frames))
  const box = new Sandbox({ 'r.json': text })
  expect((await box.run('replay r.json')).stdout).toContain('uses \\u001B[2J.')
  const { status, stderr } = await box.run('play --save r.json')
  expect([status, box.read('r.json')]).toEqual([1, text])
  expect(stderr).toContain('a recording of a battle, not a save. Watch it with "tallgrass replay')
})

test('battle records what its replay gives, and overwrites nothing', async () => {
  const box = new Sandbox(TEAMS)
  const command = 'battle a.txt b.txt --rules standard --strategies human,normal --record r.json'
  await box.run(`${command} --replay p.json`, [1])
  const facts = { rules: 'Standard', trainers: ['Red', 'Blue'], turns: 1, outcome: 'won' }
  expect(await box.json('check r.json')).toMatchObject(facts)
  await box.run('replay p.json --record again.json')
  expect((await box.run(command)).stderr).toContain('r.json: it already exists')
  expect(box.read('again.json')).toBe(box.read('r.json'))
})

test('play records a resumed battle from its start, and its save still replays whole', async () => {
  const team = [{ species: 'Mew', moves: ['Splash'] }]
  const sides = ['human', 'normal'].map((strategy) => ({ name: strategy, strategy, team }))
  const game = createGame({ campaign: 'duel', options: matchOptions({ rules: 'standard', sides }) })
  game.send(game.prompt().choices[0].id)
  const box = new Sandbox({ 's.json': game.save() })
  await box.run('play --save s.json --record r.json', [1])
  const { stdout } = await box.run('replay r.json')
  expect(stdout).toMatch(/comes out.*Turn 3\n.*stops before the end/s)
  expect((await box.run('replay s.json')).stdout).toContain('End of the replay: 2 commands')
})

test('simulate records each line whose battle began, as far as it got', async () => {
  const lineOf = (move: string): string =>
    JSON.stringify({ teams: Object.values(TEAMS), seed: 1, steps: [{ choices: [move, 'move 1'] }] })
  const box = new Sandbox()
  await box.run('simulate --record out', [lineOf('move 1'), '{', lineOf('move 4')])
  expect(readdirSync(box.path('out')).sort()).toEqual(['1.json', '3.json'])
  expect(box.read('out/1.json')).toContain('Red wins!')
  expect(JSON.parse(box.read('out/3.json')).frames).toHaveLength(1)
})
