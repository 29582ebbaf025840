import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { areaSchema } from '../area/schema.ts'
import { FileError } from '../reading/file-error.ts'
import { binaryLayer, png, read, TOWN_TMJ, TOWN_TMX, tmj, tmx } from './fixtures/maps.ts'

test('hostile files are refused by name under a memory cap', () => {
  const script = fileURLToPath(new URL('fixtures/read-bombs.ts', import.meta.url))
  const flags = ['--max-old-space-size=192', '--import', 'tsx']
  const output = execFileSync(process.execPath, [...flags, script], { timeout: 100_000 })
  const { refusals, megabytes } = JSON.parse(output.toString())
  const causes = {
    zlib: 'inflates past',
    gzip: 'inflates past',
    zstdRuns: 'inflates past',
    zstdSize: 'inflates past',
    zstdSequences: 'damaged',
    zstdWindow: 'holds 1 cells',
    entities: 'entities are not allowed',
    xmlNesting: '32 levels',
    jsonNesting: '32 levels',
    jsonParts: '200000 parts',
    jsonBlanks: ':1:16000011: this is not valid JSON',
    size: '512 x 512',
    csv: 'more than 6 cells',
    chunks: '512 x 512',
    grid: '512 x 512',
  }
  for (const [name, cause] of Object.entries(causes)) {
    expect(refusals[name], name).toMatch(new RegExp(`^FileError: map.tmx.*${cause}`))
  }
  // The heap cap does not cover typed arrays.
  expect(megabytes).toBeLessThan(600)
})

const PIECES = [
  '',
  '0',
  '-1',
  '1.5',
  '1e999',
  '4294967295',
  'null',
  '[]',
  '{}',
  '"',
  '<',
  's',
  '\n',
]
const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [1, 2] }]

test.each(
  Object.entries({
    grid: 'Area 1\nn w n\ns i f\n',
    tmx: TOWN_TMX,
    tmj: TOWN_TMJ,
    zlib: tmx(binaryLayer(deflateSync(Buffer.alloc(24, 1)), 'zlib')),
    infinite: tmj([{ type: 'tilelayer', offsetx: 4, chunks }], { infinite: true }),
  }),
)('a damaged %s file yields a valid area or a refusal', (_, original) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...PIECES)), { maxLength: 3 })
  const outcomes = new Set<string>()
  const property = fc.property(edits, (changes) => {
    const tokens = original.split(/(\w+)/)
    for (const [at, piece] of changes) tokens[at % tokens.length] = piece
    try {
      const { area } = read(tokens.join(''), { 'town.png': png(32, 32) })
      v.parse(areaSchema, JSON.parse(JSON.stringify(area)))
      outcomes.add('area')
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      outcomes.add('refusal')
    }
  })
  fc.assert(property, { seed: 7, numRuns: 1000 })
  expect(outcomes).toEqual(new Set(['area', 'refusal']))
})
