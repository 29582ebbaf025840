import { SaxesParser } from 'saxes'
import { FileError, type Place } from '../reading/file-error.ts'
import { MAX_DEPTH, MAX_PARTS, structureError } from './structure-limits.ts'

export interface XmlElement {
  readonly name: string
  readonly attributes: Readonly<Record<string, string | undefined>>
  readonly position: Omit<Place, 'file'>
  readonly children: XmlElement[]
  /** The `<tile>` children of layer data, which are too many to keep as elements. */
  readonly cells: number[]
  text: string
}

const MAX_ATTRIBUTES = 256

export function parseXml(text: string, file: string): XmlElement {
  const parser = new SaxesParser()
  // XML allows nothing before its declaration, but pasting often leaves a blank line there.
  const body = text.trimStart()
  const skippedLines = text.slice(0, text.length - body.length).match(/\r\n?|\n/g)?.length ?? 0
  const position = (): XmlElement['position'] => ({
    line: parser.line + skippedLines,
    column: Math.max(1, parser.column),
  })
  const refuse = (reason: string): never => {
    throw FileError.at({ file, ...position() }, reason)
  }
  const top: XmlElement = element('', {}, position())
  const open = [top]
  let parts = 0
  let attributeCount = 0

  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100)
    refuse(`this is not valid XML (${cause}). Save it again from Tiled.`)
  })
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) refuse('XML entities are not allowed. Remove the DOCTYPE.')
  })
  parser.on('attribute', () => {
    attributeCount++
    if (attributeCount <= MAX_ATTRIBUTES) return
    refuse(`an element passes the limit of ${MAX_ATTRIBUTES} attributes. Remove some.`)
  })
  parser.on('opentag', ({ name, attributes }) => {
    attributeCount = 0
    const parent = open[open.length - 1]
    const child = element(name, attributes, position())
    if (name === 'tile' && (parent.name === 'data' || parent.name === 'chunk')) {
      parent.cells.push(Number(attributes.gid ?? 0))
    } else {
      parent.children.push(child)
      // Each point of a polygon is a part, as it is in JSON.
      parts += attributes.points?.split(/\s/, MAX_PARTS + 1).length ?? 1
    }
    open.push(child)
    if (open.length > MAX_DEPTH || parts > MAX_PARTS) {
      throw structureError({ file, ...position() }, open.length)
    }
  })
  parser.on('closetag', () => open.pop())
  const addText = (content: string): void => {
    open[open.length - 1].text += content
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.write(body).close()
  return top.children[0]
}

function element(
  name: string,
  attributes: XmlElement['attributes'],
  position: XmlElement['position'],
): XmlElement {
  return { name, attributes, position, children: [], cells: [], text: '' }
}
