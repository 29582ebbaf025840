import * as v from 'valibot'
import { decodeText } from '../reading/decode-text.ts'
import { FileError } from '../reading/file-error.ts'
import { quoted } from '../reading/printable.ts'
import { mapSchema, templateSchema, tilesetSchema } from './format.ts'
import { mapFromXml, templateFromXml, tilesetFromXml } from './from-xml.ts'
import { parseJson } from './parse-json.ts'
import { parseXml, type XmlElement } from './parse-xml.ts'
import type { Part, Source } from './source.ts'

/** One kind of file that Tiled writes, in XML or in JSON. */
interface Kind<T> {
  readonly name: string
  readonly schema: v.GenericSchema<unknown, T>
  readonly fromXml: (root: XmlElement) => unknown
}

export const MAP = { name: 'map', schema: mapSchema, fromXml: mapFromXml }
export const TILESET = { name: 'tileset', schema: tilesetSchema, fromXml: tilesetFromXml }
export const TEMPLATE = { name: 'template', schema: templateSchema, fromXml: templateFromXml }

const TILED_FILES = ['map', 'tileset', 'template', 'world']

export function parseDocument<T>(text: string, file: string, kind: Kind<T>): T {
  const expect = (found: string | undefined, otherwise: string): void => {
    if (found === kind.name) return
    const what = found && TILED_FILES.includes(found) ? `a Tiled ${found}` : otherwise
    const reason = `this is ${what}, not a Tiled ${kind.name}. Choose a ${kind.name} file instead.`
    throw FileError.at({ file }, reason)
  }
  if (/^\s*</.test(text)) {
    const root = parseXml(text, file)
    expect(root.name, `XML that begins with ${quoted(`<${root.name}>`)}`)
    return validated(kind.fromXml(root), file, kind)
  }
  const json = parseJson(text, file)
  expect(kindOfJson(json), 'some other kind of JSON')
  return validated(json, file, kind)
}

/** Reads a tileset or template that the map refers to; undefined if it is not there. */
export function openDocument<T>(source: Source, path: string, kind: Kind<T>): T | undefined {
  const bytes = source.open(path)
  if (!bytes) return undefined
  const text = decodeText(bytes, path)
  source.spend('tilesets and templates', bytes.length)
  return parseDocument(text, path, kind)
}

function kindOfJson(json: unknown): string | undefined {
  if (typeof json !== 'object' || json === null) return undefined
  if ('type' in json && typeof json.type === 'string') return json.type
  // Older versions of Tiled wrote no type.
  if (!('tilewidth' in json)) return undefined
  return 'layers' in json ? 'map' : 'tileset'
}

function validated<T>(fields: unknown, file: string, kind: Kind<T>): T {
  const message = ({ received, expected }: v.BaseIssue<unknown>): string =>
    received === 'undefined' ? 'this is missing.' : `this should be of the type ${expected}.`
  const result = v.safeParse(kind.schema, fields, { abortEarly: true, message })
  if (result.success) return result.output
  const [issue] = result.issues
  const holder = issue.path?.findLast(({ input }) => typeof (input as Part).position === 'object')
  const { line, column } = (holder?.input as Part | undefined)?.position ?? {}
  const place = typeof line === 'number' && typeof column === 'number' ? { line, column } : {}
  const found = ['string', 'number'].includes(typeof issue.input)
    ? ` is ${quoted(String(issue.input))}`
    : ''
  throw FileError.at(
    { file, ...place },
    `${v.getDotPath(issue) ?? kind.name}${found}: ${issue.message} Correct it in Tiled.`,
  )
}
