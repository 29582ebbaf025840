import { posix } from 'node:path'
import { adviceFor, decodeText, type Place, quoted } from '@tallgrass/areas'
import { OUTCOME, type SceneFunction, START_PREFIX, WAIT_MARKER } from '@tallgrass/gameplay/story'
import type { FolderFiles } from '../folder-files.ts'
import { FOLDER_LIMITS } from '../limits.ts'
import type { Report } from '../report.ts'

const INCLUDE = /^[ \t]*INCLUDE[ \t]+(.*?)[ \t]*(?:\/\/.*)?$/
const EXTERNAL = /^[ \t]*EXTERNAL[ \t]+([\p{L}\w]+)/u
const HEADING = /^[ \t]*(={1,})[ \t]*(function[ \t]+)?([\p{L}\w]+)(\s*\(\s*[^\s)])?/u
const DECLARATION = /^[ \t]*(?:VAR|CONST|LIST)[ \t]+([\p{L}\w]+)/u

const LOGIC = /^\s*(~|=|->|(VAR|CONST|LIST|INCLUDE|EXTERNAL)\s).*|^[\s*+-]+/

/** Text that is copied from a page may have no-break spaces, which ink reads as letters. In speech they stay. */
function withPlainSpaces(line: string): string {
  return line.trimEnd().replace(LOGIC, (logic) => logic.replaceAll('\u00a0', ' '))
}

/** Ink would take the sign in `go("house#back")` for a tag. */
function withPlainPlaces(line: string): string {
  return line.replace(/^(\s*[~*+-].*?\bgo\s*\(\s*"[^"#\\]*)#/, '$1\\#')
}

export interface Knot {
  readonly place: Place
  /** It is a function, or takes parameters, and so no site can play it. */
  readonly isCalled: boolean
}

/** Every file of a story, and what can be told of it even if it does not compile. */
export class InkSources {
  /** By the path that messages show. */
  readonly texts = new Map<string, string>()
  /** Stitches too, as `knot.stitch`. */
  readonly knots = new Map<string, Knot>()
  readonly declared = new Map<string, Place>()
  /** Those of `declared` that can be set. */
  readonly variables = new Set<string>()

  constructor(files: FolderFiles, functions: ReadonlyMap<string, SceneFunction>, report: Report) {
    const all = files.list('story')
    const paths = all.filter((path) => /\.ink$/i.test(path))
    files.checkTotal('story', paths, FOLDER_LIMITS.inkBytes)
    for (const path of all.filter((one) => !/\.(ink|md)$/i.test(one))) {
      report.notice({ file: files.shown(path) }, 'it is left out: a scene is in an .ink file.')
    }
    for (const path of paths) {
      const file = files.shown(path)
      const bytes = report.attempt(() => files.read(path)) ?? new Uint8Array()
      const lines = decodeText(bytes, file)
        .normalize()
        .split(/\r\n?|\n/)
        .map(withPlainSpaces)
        .map(withPlainPlaces)
      this.noteNames(lines, file)
      // Every file is included and every function declared for the author, and ink allows neither twice.
      const kept = lines.map((text, index) => {
        const place = { file, line: index + 1 }
        const [included, external] = [INCLUDE.exec(text)?.[1], EXTERNAL.exec(text)?.[1]]
        if (included) checkInclude(included, path, paths, place, report)
        if (external && !functions.has(external)) {
          report.error(
            place,
            `no scene function is called ${quoted(external)}. ${adviceFor(external, functions.keys())}`,
          )
        }
        return included || external ? '' : text
      })
      this.texts.set(file, `${kept.join('\n')}\n`)
    }
  }

  /** Ink that declares the functions which the story calls and does not define. */
  preludeFor(functions: ReadonlyMap<string, SceneFunction>): string {
    const called = new Set(
      [...this.texts.values()].flatMap((text) => text.match(/\w+(?=\s*\()/g) ?? []),
    )
    const used = [...functions.values()].filter(
      ({ name }) => called.has(name) && !this.knots.has(name) && !this.declared.has(name),
    )
    const listOf = ({ parameters = {} }: SceneFunction): string =>
      `(${Object.keys(parameters)
        .map((name) => `tallgrass_${name}`)
        .join(', ')})`
    const waiting = used.filter(({ after }) => after)
    return [
      `EXTERNAL ${OUTCOME}()`,
      ...used.map((one) => `EXTERNAL ${one.after ? START_PREFIX : ''}${one.name}${listOf(one)}`),
      ...waiting.flatMap((one) => [
        `=== function ${one.name}${listOf(one)}`,
        `~ ${START_PREFIX}${one.name}${listOf(one)}`,
        WAIT_MARKER,
        `~ return ${OUTCOME}()`,
      ]),
    ].join('\n')
  }

  private noteNames(lines: readonly string[], file: string): void {
    let knot = ''
    for (const [index, text] of lines.entries()) {
      const place = { file, line: index + 1 }
      const [, signs, isFunction, name, parameter] = HEADING.exec(text) ?? []
      const declared = DECLARATION.exec(text)?.[1]
      if (declared) this.declared.set(declared, place)
      if (declared && /^\s*VAR/.test(text)) this.variables.add(declared)
      if (!name) continue
      if (signs.length > 1) knot = name
      this.knots.set(signs.length > 1 ? name : `${knot}.${name}`, {
        place,
        isCalled: !!(isFunction || parameter),
      })
    }
  }
}

function checkInclude(
  name: string,
  from: string,
  paths: readonly string[],
  place: Place,
  report: Report,
): void {
  const targets = [posix.dirname(from), 'story'].map((folder) =>
    posix.join(folder, name.replaceAll('\\', '/')),
  )
  if (!posix.isAbsolute(name) && targets.some((target) => paths.includes(target))) return
  report.error(place, `it includes ${quoted(name)}, which is no .ink file inside story/.`)
}
