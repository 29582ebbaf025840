import { decodeText, FileError } from '@tallgrass/areas'
import * as v from 'valibot'
import type { FolderFiles } from '../folder-files.ts'

/** A file that was written before, if it is there. */
export function earlier<S extends v.GenericSchema>(
  files: FolderFiles,
  path: string,
  schema: S,
): v.InferOutput<S> | undefined {
  const [bytes, file] = [files.read(path), files.shown(path)]
  try {
    return bytes && v.parse(schema, JSON.parse(decodeText(bytes, file)))
  } catch {
    throw FileError.at({ file }, 'it is not as Tiled writes it. Restore it, or delete it.')
  }
}

/** A line for each key, and for each object of a list. */
export function jsonText(document: object): string {
  const lines = Object.entries(document).map(([key, value]) => {
    const isLong = Array.isArray(value) && typeof value[0] === 'object'
    const items = isLong ? value.map((item) => `    ${JSON.stringify(item)}`).join(',\n') : ''
    return `  ${JSON.stringify(key)}: ${isLong ? `[\n${items}\n  ]` : JSON.stringify(value)}`
  })
  return `{\n${lines.join(',\n')}\n}\n`
}

export function propertyList(values: Readonly<Record<string, string | boolean>>): object[] {
  return Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === 'boolean' ? 'bool' : 'string',
    value,
  }))
}
