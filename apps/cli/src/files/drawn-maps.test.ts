import { expect, it } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'

const PIER = 'name: The Pier\n\nTTTTT\nT@a.T\nT~~~T\n\n[a] sign\ntext: Mind the gulls.\n'

it('a drawn map is checked and played by itself', async () => {
  const box = new Sandbox({ 'pier.map': PIER })
  const flags = '--campaign adventure --area pier.map --save pier.json'
  const [facts, played] = await Promise.all([
    box.json('check pier.map'),
    box.run(`autoplay --games 1 --steps 60 --json ${flags}`),
  ])
  expect(facts).toMatchObject({ kind: 'area', name: 'The Pier', width: 5, blocked: 12 })
  expect(facts.notices.join('\n')).toContain('add --campaign adventure')
  expect(JSON.parse(played.stdout)).toMatchObject({
    errors: 0,
    encounters: { sign: expect.any(Number) },
  })
})

it('one with a door asks for its folder, and is read with it', async () => {
  const box = new Sandbox({
    'isle/game.ts':
      "export default { id: 'isle', title: 'Isle', start: 'pier', starters: ['Eevee'] }",
    'isle/maps/pier.map': `${PIER}[3,1] door\nto: pier`,
  })
  const [alone, facts] = await Promise.all([
    box.run('check isle/maps/pier.map'),
    box.json('check isle/maps/pier.map --campaign isle'),
  ])
  expect(alone).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`folder, for the map "pier"`),
  })
  expect(facts.encounters).toEqual({ sign: 1, door: 1 })
})
