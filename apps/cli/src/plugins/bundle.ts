import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import * as everything from '@tallgrass/tallgrass/all-entries'
import { type BuildOptions, build, type Message, type Plugin } from 'esbuild'
import * as main from 'tallgrass'
import * as battle from 'tallgrass/battle'
import * as campaign from 'tallgrass/campaign'
import * as testing from 'tallgrass/testing'
import { Failure, onFile, UsageError } from '../failures.ts'

const ENTRIES: Readonly<Record<string, object>> = {
  tallgrass: main,
  'tallgrass/battle': battle,
  'tallgrass/campaign': campaign,
  'tallgrass/testing': testing,
}
/** The workspace's names too, so that a built-in type's file loads as a plug-in where it lies. */
const OUR_PACKAGES = /^(tallgrass|@?tallgrass\/[\w/-]+)$/
const URL_START = /^([a-z][a-z0-9+.-]+:\/\/|data:)/i

/** A plug-in gets the running game's own modules, whatever is or is not installed beside it. */
const runningGame: Plugin = {
  name: 'running-game',
  setup(bundler) {
    bundler.onResolve({ filter: OUR_PACKAGES }, ({ path }) =>
      path in ENTRIES || path.startsWith('@')
        ? { path, namespace: 'game' }
        : {
            errors: [
              { text: `There is no "${path}". Import from ${Object.keys(ENTRIES).join(', ')}` },
            ],
          },
    )
    bundler.onLoad({ filter: /./, namespace: 'game' }, ({ path }) => ({
      contents: `export const { ${Object.keys(ENTRIES[path] ?? everything).join(', ')} } = globalThis.tallgrass`,
    }))
  },
}

const TARGETS = {
  browser: { platform: 'browser', sourcemap: 'inline' },
  node: {
    platform: 'node',
    sourcemap: 'external',
    // A CommonJS dependency may require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(process.execPath);",
    },
  },
} satisfies Record<string, BuildOptions>

export interface Bundle {
  readonly code: string
  /** Its source map, if that is not inside the code. Sources are relative to the current folder. */
  readonly map?: string
  /** The absolute path of every file that went into it. */
  readonly inputs: readonly string[]
}

function describe(file: string, { location, text, notes }: Message): string {
  const place = location ? `${location.file}:${location.line}:${location.column + 1}` : file
  const guess = notes.find((note) => note.text.startsWith('Did you mean'))?.text ?? ''
  return `${place}: ${text.replace('game:tallgrass', 'tallgrass')}. ${guess}`.trimEnd()
}

/** Bundles a plug-in and all that it imports into one ES module. */
export async function bundlePlugin(file: string, target: keyof typeof TARGETS): Promise<Bundle> {
  if (URL_START.test(file)) {
    throw new UsageError(`A plug-in is trusted code, so it must be a file and not a URL: ${file}`)
  }
  if (!onFile('read', file, () => statSync(file)).isFile()) {
    throw new Failure(`Cannot read ${file}: it is not a file.`)
  }
  const result = await build({
    ...TARGETS[target],
    entryPoints: [resolve(file)],
    absWorkingDir: process.cwd(),
    outfile: 'bundled-plugin.js',
    format: 'esm',
    target: 'es2022',
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [runningGame],
  }).catch((error: { errors?: Message[] }) => {
    if (!error.errors) throw error
    throw new Failure(error.errors.map((message) => describe(file, message)).join('\n'))
  })
  const textOf = (ending: string): string | undefined =>
    result.outputFiles.find(({ path }) => path.endsWith(ending))?.text
  const inputs = Object.keys(result.metafile.inputs).filter((path) => !path.startsWith('game:'))
  return {
    code: textOf('.js') ?? '',
    map: textOf('.map'),
    inputs: inputs.map((path) => resolve(path)),
  }
}
