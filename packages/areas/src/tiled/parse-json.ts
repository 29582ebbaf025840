import { FileError, placeOf } from '../file-error.ts'
import { MAX_DEPTH, MAX_PARTS, structureError } from './structure-limits.ts'

export function parseJson(text: string, file: string): unknown {
  checkStructure(text, file)
  try {
    return JSON.parse(text)
  } catch (error) {
    const { message } = error as SyntaxError
    // Engines word this differently, and not all of them give a position.
    const index = /at position (\d+)/.exec(message)?.[1]
    const place = index ? placeOf(file, text, Number(index)) : { file }
    throw FileError.at(place, `this is not valid JSON (${message}). Save it again from Tiled.`)
  }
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
