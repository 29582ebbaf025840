import { defineSystem } from '@tallgrass/engine'
import { say } from 'tallgrass'
import { expect, test } from 'vitest'
import { foughtIn, RECORDED } from './fixtures/recorded-game.ts'

const withSystems = (...systems) => ({
  ...RECORDED,
  plugins: [RECORDED.plugins, { id: 'mine', systems }],
})

test('a battle plays its turns in the battle phase', () => {
  const marker = (phase) =>
    defineSystem({ name: `mark ${phase}`, phase, run: (world) => say(world, phase) })
  const { events } = foughtIn(withSystems(marker('encounter'), marker('battle')))
  const marks = events.flatMap(({ type, text }) =>
    type === 'attacked' ? type : ['encounter', 'battle'].filter((phase) => phase === text),
  )
  expect(marks).toContain('attacked')
  expect(marks.join(' ')).toMatch(/^(encounter )?battle( encounter( attacked)*( battle)?)+$/)
})

test('a system hears a battle end, once and with its outcome', () => {
  const heard = []
  const run = (_world, { outcome }) => heard.push(outcome)
  const { events } = foughtIn(
    withSystems(defineSystem({ name: 'ear', phase: 'cleanup', hears: ['battleEnded'], run })),
  )
  expect(heard).toEqual([events.at(-1).outcome])
})
