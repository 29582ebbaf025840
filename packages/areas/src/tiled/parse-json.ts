import { printParseErrorCode, visit } from 'jsonc-parser'
import { FileError, type Place, placeOf } from '../reading/file-error.ts'
import { MAX_DEPTH, MAX_PARTS, structureError } from './structure-limits.ts'

export function parseJson(text: string, file: string): unknown {
  checkStructure(text, file)
  try {
    return JSON.parse(text)
  } catch {
    return refuseAtFirstError(text, file)
  }
}

/** Each engine words the errors of `JSON.parse` differently, and not all give a position. */
function refuseAtFirstError(text: string, file: string): never {
  const refuse = (place: Place, cause: string): never => {
    throw FileError.at(place, `this is not valid JSON (${cause}). Save it again from Tiled.`)
  }
  const onError = (code: number, offset: number): never => {
    const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
    return refuse(placeOf(file, text, offset), words.toLowerCase())
  }
  // The library spends 32 bytes on each character of a run of blanks, so long runs are broken up.
  const broken = text.replace(/[ \t]{1024}/g, (blanks) => `${blanks.slice(1)}\n`)
  visit(broken, { onError }, { disallowComments: true })
  return refuse({ file }, 'unreadable')
}

/** `JSON.parse` has no limits of its own, so the brackets are counted first. */
function checkStructure(text: string, file: string): void {
  let depth = 0
  let parts = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') inString = !inString
    else if (inString) at += character === '\\' ? 1 : 0
    else if (character === ']' || character === '}') depth--
    else if (character === '[' || character === '{') {
      depth++
      parts++
      if (depth > MAX_DEPTH || parts > MAX_PARTS) {
        throw structureError(placeOf(file, text, at), depth)
      }
    }
  }
}
