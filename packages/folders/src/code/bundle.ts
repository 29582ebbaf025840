import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { FileError } from '@tallgrass/areas'
import { type BuildOptions, build, type Message, type Plugin } from 'esbuild'

/** The running game's public entries, by the names that authors import. */
export type Entries = Readonly<Record<string, object>>

/** The workspace's names too, so that a built-in type's file loads as a plug-in where it lies. */
const OUR_PACKAGES = /^(tallgrass|@?tallgrass\/[\w/-]+)$/
const LOADERS = Object.fromEntries(
  ['.png', '.ogg', '.mp3', '.wav'].map((ending) => [ending, 'dataurl' as const]),
)

/** What a client puts in `globalThis.tallgrass`. */
export function everythingIn(entries: Entries): object {
  return Object.assign({}, ...Object.values(entries))
}

/** Authors' code gets the running game's own modules, whatever is or is not installed beside it. */
function runningGame(entries: Entries): Plugin {
  return {
    name: 'running-game',
    setup(bundler) {
      bundler.onResolve({ filter: OUR_PACKAGES }, ({ path }) =>
        path in entries || path.startsWith('@')
          ? { path, namespace: 'game' }
          : {
              errors: [
                { text: `There is no "${path}". Import from ${Object.keys(entries).join(', ')}` },
              ],
            },
      )
      bundler.onLoad({ filter: /./, namespace: 'game' }, ({ path }) => ({
        contents: `export const { ${Object.keys(entries[path] ?? everythingIn(entries)).join(', ')} } = globalThis.tallgrass`,
      }))
      // Schemas are written with it, so it is there even if the author has installed nothing.
      bundler.onResolve({ filter: /^valibot$/ }, async ({ path, pluginData, resolveDir, kind }) => {
        if (pluginData) return undefined
        const own = await bundler.resolve(path, { resolveDir, kind, pluginData: true })
        if (own.errors.length === 0) return own
        const ours = createRequire(import.meta.url).resolve(path)
        return { path: ours.replace(/\.cjs$/, '.mjs'), sideEffects: false }
      })
    },
  }
}

const TARGETS = {
  browser: { platform: 'browser', sourcemap: 'inline' },
  site: { platform: 'browser', minify: true },
  node: {
    platform: 'node',
    sourcemap: 'external',
    // A CommonJS dependency may require Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(process.execPath);",
    },
  },
} satisfies Record<string, BuildOptions>

/** `browser` is for development, and `site` for publishing. */
export type Target = keyof typeof TARGETS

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

/** Bundles a file, or the `contents` that stand for it, and all that it imports into one ES module. */
export async function bundle(
  { name, contents }: { readonly name: string; readonly contents?: string },
  entries: Entries,
  target: Target,
): Promise<Bundle> {
  const result = await build({
    ...TARGETS[target],
    ...(contents
      ? { stdin: { contents, resolveDir: process.cwd() } }
      : { entryPoints: [resolve(name)] }),
    absWorkingDir: process.cwd(),
    outfile: 'bundled-plugin.js',
    format: 'esm',
    target: 'es2022',
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
    loader: LOADERS,
    plugins: [runningGame(entries)],
  }).catch((error: { errors?: Message[] }) => {
    if (!error.errors) throw error
    throw new FileError(error.errors.map((message) => describe(name, message)).join('\n'))
  })
  const textOf = (ending: string): string | undefined =>
    result.outputFiles.find(({ path }) => path.endsWith(ending))?.text
  const inputs = Object.keys(result.metafile.inputs).filter(
    (path) => !/^(game:|<stdin>)/.test(path),
  )
  return {
    code: textOf('.js') ?? '',
    map: textOf('.map'),
    inputs: inputs.map((path) => resolve(path)),
  }
}
