import { adviceFor, located } from '@tallgrass/areas'
import { type FlagValue, hashText, type JsonObject } from '@tallgrass/engine'
import { InkMachine } from '@tallgrass/gameplay/ink'
import type { SceneFunction, Script } from '@tallgrass/gameplay/story'
import { Compiler, CompilerOptions } from 'inkjs/full'
import type { FolderFiles } from '../folder-files.ts'
import { Report } from '../report.ts'
import { InkSources } from './ink-sources.ts'
import { shareLetters } from './share-letters.ts'
import { type InkNode, StoryFacts } from './story-facts.ts'

export interface CompiledStory {
  readonly sources: InkSources
  readonly facts: StoryFacts
  /** False if its syntax is wrong, so that `facts` may lack much. */
  readonly isParsed: boolean
  /** Absent if there is no story, or if it does not compile. */
  readonly script?: Script
  readonly flags: Readonly<Record<string, FlagValue>>
}

const [ROOT, PRELUDE] = ['(story)', '(functions)']
const MESSAGE = /^(ERROR|WARNING|TODO):\s*(?:'(.*?)' )?(?:line (\d+):)?\s*(.*)$/s
const LOOSE_END = /^Apparent loose end/
const UNKNOWN =
  /^(?:(?:Divert|Function call|Tunnel) )?target not found: '-> ([^']+)'|^Unresolved variable: (\S+)|^Variable could not be found to assign to: '([^']+)'/i

function tell(
  message: string,
  sources: InkSources,
  functions: ReadonlyMap<string, SceneFunction>,
  folder: string,
  report: Report,
): void {
  const [, kind = 'ERROR', file = folder, line, text = message] = MESSAGE.exec(message) ?? []
  const place = sources.texts.has(file)
    ? { file, line: line ? Number(line) : undefined }
    : { file: folder }
  const [, target, read, assigned] = UNKNOWN.exec(text) ?? []
  const variable = read ?? assigned
  const miscounted = /to '(\w+)' requires|call to '(\w+)'|to external function '(\w+)'/
    .exec(text)
    ?.slice(1)
    .find(Boolean)
  const parameters = functions.get(miscounted ?? '')?.parameters
  if (target) {
    const known = [...sources.knots.keys(), ...functions.keys()]
    report.error(place, `there is no knot or function "${target}". ${adviceFor(target, known)}`)
  } else if (variable) {
    const nearest =
      sources.declared.size > 0 ? ` ${adviceFor(variable, sources.declared.keys())}` : ''
    report.error(
      place,
      `there is no variable "${variable}", as "VAR ${variable} = false" would declare.${nearest}`,
    )
  } else if (miscounted && functions.has(miscounted)) {
    report.error(
      place,
      `${miscounted} is called as ${miscounted}(${Object.keys(parameters ?? {}).join(', ')}), with every value given.`,
    )
  } else if (kind === 'ERROR') report.error(place, text)
  else if (!LOOSE_END.test(text)) report.notice(place, kind === 'TODO' ? `TODO: ${text}` : text)
}

function scriptOf(json: string, { knots }: InkSources): Script {
  const ink = JSON.parse(json)
  const containers: JsonObject = ink.root.at(-1) ?? {}
  const entries = [...knots]
    .filter(([name]) => !name.includes('.'))
    .map(([name, { place }]) => [
      name,
      {
        hash: hashText(JSON.stringify(containers[name] ?? '')),
        place: `${place.file}:${place.line}`,
      },
    ])
  return { ink, hash: hashText(json), knots: Object.fromEntries(entries) }
}

function compileSources(
  sources: InkSources,
  functions: ReadonlyMap<string, SceneFunction>,
  folder: string,
  report: Report,
): CompiledStory {
  const { texts } = sources
  if (texts.size === 0)
    return { sources, facts: new StoryFacts(undefined, []), isParsed: true, flags: {} }
  // A file goes by its number, since ink would take `//` in its name for a comment.
  const names = [...texts.keys(), PRELUDE]
  const numbered = (message: string): string =>
    message.replace(/'(\d+)' line/g, (_, at) => `'${names[at]}' line`)
  const options = new CompilerOptions(
    ROOT,
    [],
    true,
    (message) => tell(numbered(message), sources, functions, folder, report),
    {
      ResolveInkFilename: (name) => name,
      LoadInkFileContents: (at) => texts.get(names[Number(at)]) ?? sources.preludeFor(functions),
    },
  )
  shareLetters()
  const compiler = new Compiler(names.map((_, at) => `INCLUDE ${at}`).join('\n'), options)
  let [json, tree]: [string | undefined, InkNode | undefined] = [undefined, undefined]
  try {
    json = compiler.Compile().ToJson() ?? undefined
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : (error as Error).message
    if (compiler.errors.length === 0)
      report.errors.add(located({ file: folder }, `the story does not compile: ${cause}`))
  }
  try {
    tree = compiler.parsedStory as unknown as InkNode
  } catch {}
  const facts = new StoryFacts(tree, [...texts.keys()])
  const isParsed = !!tree && !compiler.parser.hadError
  if (!json || compiler.errors.length > 0) return { sources, facts, isParsed, flags: {} }
  const script = scriptOf(json, sources)
  return {
    sources,
    facts,
    isParsed,
    script,
    flags: new InkMachine(script, []).read([...sources.declared.keys()]),
  }
}

/** `serve` compiles a folder after every edit, and most edits leave its story as it was. */
let latest: { key: string; story: CompiledStory; told: Report } | undefined

/** Compiles every file of story/ as one story. */
export function compileStory(
  files: FolderFiles,
  functions: ReadonlyMap<string, SceneFunction>,
  report: Report,
): CompiledStory {
  const sources = new InkSources(files, functions, report)
  const key = JSON.stringify([
    [...sources.texts],
    [...functions.keys()],
    sources.preludeFor(functions),
  ])
  if (latest?.key !== key) {
    const told = new Report()
    latest = { key, told, story: compileSources(sources, functions, files.shown('story'), told) }
  }
  for (const line of latest.told.errors) report.errors.add(line)
  for (const line of latest.told.notices) report.notices.add(line)
  return latest.story
}
