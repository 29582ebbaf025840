import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { transformSync } from 'esbuild'
import * as api from 'tallgrass'
import * as battle from 'tallgrass/battle'
import * as campaign from 'tallgrass/campaign'
import { describe, expect, test } from 'vitest'
import { MOVE_RULE_KEYS } from '../../standard/src/define/move.ts'
import { HOOK_PLACES } from '../../standard/src/hooks/moments.ts'

const pathOf = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url))
const read = (file) => readFileSync(pathOf(file), 'utf8')

/** Runs a user's file, which can import 'tallgrass' and whatever `modules` names. */
function run(source, modules = {}) {
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' })
  const module = { exports: {} }
  new Function('module', 'require', code)(
    module,
    (name) =>
      ({ tallgrass: api, 'tallgrass/battle': battle, 'tallgrass/campaign': campaign, ...modules })[
        name
      ],
  )
  return module.exports
}

describe('the guide', () => {
  const [first, second, tests, lever] = [
    ...read('docs/encounters.md').matchAll(/```ts\n(.*?)```/gs),
  ].map(([, code]) => code)

  test('its first tree can be shaken', () => {
    const tree = api.startOn(run(first).default)
    tree.answer('shake')
    expect([tree.lines, tree.game.prompt().kind]).toEqual([['Delicious.'], 'map'])
  })

  test('its lever freezes a cell', () => {
    const { events } = api.startOn(run(lever).default)
    expect(events).toContainEqual(expect.objectContaining({ type: 'tileChanged', terrain: 'ice' }))
  })

  run(tests, { vitest: { expect, test }, './berry-tree.ts': run(second) })

  test.each(['item', 'wild', 'person', 'city', 'finish', ...api.extras.map(({ id }) => id)])(
    'a copy of %s works beside the original',
    (id) => {
      const source = read(`packages/encounters/src/types/${id}.ts`)
        .replace(/'\.\.\/kit(\/basics)?\.ts'/, "'tallgrass'")
        .replace(/letter: '.'/, "letter: 'z'")
        .replace(new RegExp(`(id: |defineComponent\\()'${id}`, 'g'), `$1'my-${id}`)
      const { events } = api.startOn(run(source).default, { plugins: api.extras })
      expect(events).toContainEqual(expect.objectContaining({ type: 'met', encounter: `my-${id}` }))
    },
  )
})

describe('the guide to the Standard rules', () => {
  const page = read('docs/standard-authors.md')
  const [tide, boss, tests] = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code)

  run(tests, { vitest: { expect, test }, './tide.ts': run(tide), './boss.ts': run(boss) })

  test('lists every hook', () => {
    const data = [
      'description',
      'ignoresImmunity',
      'usesTargetAttack',
      'knocksOut',
      'merciful',
      'handsOn',
    ]
    const hooks = [...HOOK_PLACES.keys(), ...MOVE_RULE_KEYS.filter((key) => !data.includes(key))]
    expect(hooks.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
  })
})

describe.each([
  'README.md',
  ...['docs', 'docs/kit'].flatMap((folder) =>
    readdirSync(pathOf(folder)).flatMap((name) =>
      name.endsWith('.md') ? `${folder}/${name}` : [],
    ),
  ),
])('%s', (page) => {
  test('names only files that exist', () => {
    const text = read(page)
    const paths = [...text.matchAll(/\b((?:packages|apps|scripts|examples)\/[\w./-]*[\w/])/g)].map(
      ([, path]) => path,
    )
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    )
    expect(
      [...paths, ...links].filter((path) => !path.includes('/dist') && !existsSync(pathOf(path))),
    ).toEqual([])
  })
})
