import { describe, expect, test } from 'vitest'
import { FileError, LIMITS, type Reading, readGrid, summarize } from '../index.ts'

const types = ['item', 'wild', 'person', 'city', 'finish'].map((id) => ({ id, letter: id[0] }))
const SPACED = 'n w n i c\ns n p n n\nn n w n f\n'
const PACKED = SPACED.replaceAll(' ', '')
const ROWS = ['nwnic', 'snpnn', 'nnwnf']

function read(source: string | Uint8Array): Reading {
  return readGrid(source, { file: 'area.txt', types })
}

test('a grid becomes an area', () => {
  const { area, notices } = readGrid(SPACED, { file: 'maps/meadow.txt', types })
  expect(area).toMatchObject({ id: 'meadow', name: 'meadow', style: 'plots', theme: 'meadow' })
  expect(summarize(area)).toEqual({
    kind: 'area',
    width: 5,
    height: 3,
    start: { row: 1, column: 0 },
    encounters: { wild: 2, item: 1, city: 1, person: 1, finish: 1 },
    layers: [],
  })
  expect(notices).toEqual([])
})

test.each(
  Object.entries({
    CRLF: SPACED.replaceAll('\n', '\r\n'),
    CR: SPACED.replaceAll('\n', '\r'),
    capitals: SPACED.toUpperCase(),
    'no separators': PACKED,
    tabs: SPACED.replaceAll(' ', '\t'),
    'trailing commas': SPACED.replaceAll(' ', ', ').replaceAll('\n', ',,\n'),
    'an empty first column': SPACED.replaceAll(' ', ',').replace(/^(?=.)/gm, ','),
    'quoted cells': SPACED.replaceAll(' ', ',').replace(/\w/g, '"$&"'),
    "Excel's hint": `sep=;\r\n${SPACED.replaceAll(' ', ';')};;;;\r\n`,
    'no-break spaces': SPACED.replaceAll(' ', '\u00A0'),
    'blank lines': `\n \n${SPACED.replaceAll('\n', '  \n\n')}`,
    'a UTF-8 BOM': Buffer.from(`\uFEFF${SPACED}`),
    'UTF-16 LE': Buffer.from(`\uFEFF${SPACED}`, 'utf16le'),
    'UTF-16 BE': Buffer.from(`\uFEFF${SPACED}`, 'utf16le').swap16(),
  }),
)('reads a grid saved with %s', (_, source) => {
  const { area, notices } = read(source)
  expect(area.grid?.rows).toEqual(ROWS)
  expect(notices).toEqual([])
})

describe('titles', () => {
  test.each(['Area 1', 'Area1', 'Route one', 'map', 'Map B', 'Forêt d’été', '一番道路'])(
    '%s is a title',
    (title) => {
      for (const grid of [SPACED, PACKED]) {
        const { area, notices } = read(`${title}\n${grid}`)
        expect(area).toMatchObject({ name: title, grid: { rows: ROWS } })
        expect(notices).toEqual([`Line 1, "${title}", was read as a title.`])
      }
    },
  )

  test.each([
    ['n x n n n', SPACED],
    ['o o o o o', SPACED],
    ['o o o', SPACED],
    ['n n n n', SPACED],
    ['n wild n n city', SPACED],
    ['nnxnn', SPACED],
    ['nmmfm', PACKED],
    ['mmmmm', PACKED],
    ['nxnxnn', PACKED],
    ['nnn', PACKED],
  ])('%s is a faulty row', (row, grid) => {
    expect(() => read(`${row}\n${grid}`)).toThrow(/^area\.txt:1:\d+: /)
  })

  test('a label settles the doubt', () => {
    expect(() => read(`Pines\n${PACKED}`)).toThrow('write "Title:"')
    expect(read(`Title: Pines\n${PACKED}`).area.name).toBe('Pines')
  })

  test('a title is shortened and cannot steer a terminal', () => {
    const { area, notices } = read(`Red \x1b[31m\u202E road by the long lake\n${SPACED}`)
    expect([...area.name]).toHaveLength(LIMITS.name)
    expect(area.name + notices[0]).not.toMatch(/[\p{Cc}\u202E]/u)
  })
})

test.each([
  ['s n n\nn n\nn n f', 'area.txt:2:4: this row has 2 cells, but the row on line 1 has 3'],
  ['s n\r\nn n f', 'area.txt:2:5: this row has 3 cells'],
  ['n n\nn f', 'area.txt:1:1: the grid has no start'],
  ['s n\n\nf s', 'area.txt:3:3: this is a second start; the first is at line 1, column 1'],
  ['s n\nf x', /2:3: .* "x"\. Use one of s \(start\), n \(nothing\), i \(item\)/],
  ['s n\nf \u0441', 'U+0441'],
  ['s,,n\nn,f,', 'area.txt:1:3: a cell is empty'],
  [',s,n\nn,f,', 'area.txt:1:1: a cell is empty'],
  [' \n', 'the file is empty'],
  [`s${'n'.repeat(512)}`, 'area.txt:1:513: the area passes the limit of 512 x 512'],
  [`s\n${'n\n'.repeat(600)}`, 'area.txt:513:1: the area passes the limit of 512 x 512'],
  [Buffer.from('s n\nn é', 'latin1'), 'area.txt:2:3: this is not text in UTF-8'],
  [Buffer.from('s n f', 'utf16le'), 'area.txt:1:2: this is not text in UTF-8'],
  [new Uint8Array(LIMITS.fileBytes + 1), 'limit of 16 MB'],
])('refusal %#', (source, message) => {
  expect(() => read(source)).toThrow(FileError)
  expect(() => read(source)).toThrow(message)
})

test('the largest area loads, and a missing finish is a notice', () => {
  const { area, notices } = read(`${'n'.repeat(512)}\n`.repeat(512).replace('n', 's'))
  expect([area.width, area.height]).toEqual([512, 512])
  expect(notices).toEqual([expect.stringContaining('no finish')])
})
