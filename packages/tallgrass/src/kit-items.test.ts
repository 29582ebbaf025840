import { readFileSync } from 'node:fs'
import { transformSync } from 'esbuild'
import * as battle from 'tallgrass/battle'
import * as campaign from 'tallgrass/campaign'
import { expect, test } from 'vitest'
import { StandardBench } from '../../gameplay/src/fixtures/standard-bench.ts'

const page = readFileSync(new URL('../../../docs/kit/items.md', import.meta.url), 'utf8')
const ENTRIES = { 'tallgrass/battle': battle, 'tallgrass/campaign': campaign }

const plugins = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, source]) => {
  const module = { exports: {} }
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' })
  new Function('module', 'require', code)(module, (name) => ENTRIES[name])
  return module.exports.default
})

test("the guide's items work as it says", () => {
  const bench = new StandardBench({ plugins, items: { 'homing-feather': 1, 'pepper-tea': 1 } })
  expect(bench.send('bag', 'homing-feather').game.view().area.id).toBe('yard')
  bench.meetWild({ species: 'Magikarp' }).send('bag', 'pepper-tea')
  expect(bench.game.view().battle.sides[0].active.stages).toEqual({ Spe: 2 })
})

test('the game has every built-in item that the guide names', () => {
  const [tables] = page.split('### Held items')
  const ids = [...tables.matchAll(/`([a-z-]+[a-z])`/g)].map(([, id]) => id)
  expect(new StandardBench().content.items).toEqual(expect.arrayContaining(ids))
})
