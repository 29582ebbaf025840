import { readFileSync } from 'node:fs'
import { FOOTPRINTS, isIndoors, TERRAIN, THEME_NAMES } from '@tallgrass/areas'
import { expect, it } from 'vitest'
import { drawFurniture } from '../../../assets/art/furniture/index.ts'
import { drawGyms } from '../../../assets/art/towns/gyms.ts'
import { drawMonuments } from '../../../assets/art/towns/monuments.ts'
import { drawServices } from '../../../assets/art/towns/services.ts'
import { drawStreetProps } from '../../../assets/art/towns/street-props.ts'
import { drawWorks } from '../../../assets/art/towns/works.ts'
import { AFLOAT, ANIMATED, FLAT, HUNG, PEOPLE, THINGS } from './index.ts'

const PAGE = '../../../docs/art.md'

const HOUSES = {
  'meadow and town': 'house house-blue cottage farmhouse barn townhouse',
  coast: 'fisher-hut villa boathouse',
  forest: 'log-cabin tree-house',
  marsh: 'stilt-house reed-hut',
  'mountain and moor': 'stone-house chalet croft',
  snow: 'a-frame snow-lodge igloo',
  desert: 'adobe dome-house',
  volcano: 'basalt-house forge bath-house',
}

const DECOR: [string, string[]][] = [
  ...Object.entries(HOUSES).map(([climate, names]): [string, string[]] => [
    `Houses: ${climate}`,
    names.split(' '),
  ]),
  ['Hospitals and shops', ['hospital', 'shop', ...Object.keys(drawServices())]],
  ['Gyms', ['gym', 'league', ...Object.keys(drawGyms())]],
  [
    'Landmarks',
    [
      'lab',
      'lighthouse',
      'windmill',
      'fountain',
      'big-tree',
      ...Object.keys({ ...drawWorks(), ...drawMonuments() }),
    ],
  ],
  [
    'Outdoor props',
    ['statue', 'lamp', 'crystal', 'boat', 'tent', ...Object.keys(drawStreetProps())],
  ],
  ['Furniture', Object.keys(drawFurniture()).filter((name) => !HUNG.includes(name))],
  ['On a wall', [...HUNG]],
]

const listed = (names: readonly string[]) => names.map((name) => `\`${name}\``).join(', ')

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}

function bySize(names: string[]): string {
  const pieces = Object.entries(FOOTPRINTS).filter(([name]) => names.includes(name))
  const sizes = [...new Set(pieces.map(([, size]) => size.join(' x ')))].sort()
  const named = (size: string) =>
    pieces.filter(([, own]) => own.join(' x ') === size).map(([name]) => name)
  return sizes.map((size) => `**${size}** ${listed(named(size))}`).join('; ')
}

function catalogue(): string {
  const kinds = table(
    ['Kind', 'Names'],
    [
      ['Outdoor themes', listed(THEME_NAMES.filter((name) => !isIndoors(name)))],
      ['Indoor themes', listed(THEME_NAMES.filter(isIndoors))],
      ['People', listed(PEOPLE)],
      ['Things', listed(THINGS.filter((name) => !FLAT.includes(name)))],
      ['Things that lie flat', listed(FLAT)],
    ],
  )
  const terrain = table(
    ['Symbol', 'Terrain', 'Blocks the way'],
    Object.entries(TERRAIN).map(([symbol, { id, blocks }]) => [
      `\`${symbol.replace('|', '\\|')}\``,
      id,
      blocks ? 'Yes' : '',
    ]),
  )
  const decor = table(
    ['Decor', 'Columns x rows, and names'],
    DECOR.map(([group, names]) => [group, bySize(names)]),
  )
  return [
    kinds,
    terrain,
    decor,
    `These have water under them: ${listed(AFLOAT)}. These move: ${listed(ANIMATED)}.`,
  ].join('\n\n')
}

it('puts each piece of decor in one group', () => {
  const grouped = DECOR.flatMap(([, names]) => names).filter((name) => !name.includes('/'))
  expect(grouped.sort()).toEqual(Object.keys(FOOTPRINTS).sort())
})

it('lists every name in the manual', async () => {
  const page = readFileSync(new URL(PAGE, import.meta.url), 'utf8')
  const fresh = page.replace(
    /<!-- names -->.*<!-- \/names -->/s,
    () => `<!-- names -->\n\n${catalogue()}\n\n<!-- /names -->`,
  )
  await expect(fresh).toMatchFileSnapshot(PAGE)
})
