import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { linkDeclarations } from './declarations.js'
import { ROOT, run, tool } from './run.js'
import { buildIfStale } from './stale.js'

export const DIST = join(ROOT, 'dist')

const CHUNKS = join(DIST, 'chunks')
const GRACE_MS = 10 * 60_000
const SHARED = ['packages', 'assets', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json']

/** Moves files one by one, so that a reader sees each of them whole. */
function moveFiles(from, to) {
  mkdirSync(to, { recursive: true })
  for (const name of readdirSync(from)) renameSync(join(from, name), join(to, name))
}

function bundle(name, scratch) {
  const tsdown = tool('tsdown', '--filter', name, '--out-dir', scratch, '--log-level', 'warn')
  // What it prints is shown only if it fails.
  run('Bundling', tsdown, { stdio: 'pipe' })
}

/** The chunks that the bundle imports, directly or not. */
function chunksInUse() {
  const used = new Set()
  const names = readdirSync(CHUNKS)
  const visit = (file) => {
    const code = readFileSync(file, 'utf8')
    const found = names.filter((name) => !used.has(name) && code.includes(name))
    for (const name of found) used.add(name)
    for (const name of found) visit(join(CHUNKS, name))
  }
  for (const name of readdirSync(DIST)) if (name.endsWith('.js')) visit(join(DIST, name))
  return used
}

/** Removes what earlier builds left, if it is older than this. */
export function removeOldChunks(milliseconds) {
  const used = chunksInUse()
  for (const name of readdirSync(CHUNKS)) {
    const file = join(CHUNKS, name)
    if (!used.has(name) && Date.now() - statSync(file).mtimeMs > milliseconds) rmSync(file)
  }
}

/** The built-in campaigns that are folders, compiled for the bundles to import. */
export function buildCampaigns() {
  const script = 'packages/tallgrass/scripts/build-campaigns.ts'
  buildIfStale({
    name: 'campaigns',
    sources: [
      script,
      'packages/campaigns',
      'packages/folders',
      'packages/areas',
      'packages/assembly',
      'packages/gameplay/src/story/progress/chart.ts',
    ],
    output: 'packages/campaigns/dist/adventure.json',
    build: () => run('Compiling the campaigns', tool('tsx', script)),
  })
}

/** dist/cli.js and the public entries, which share their modules. */
export function buildCommand() {
  buildCampaigns()
  buildIfStale({
    name: 'command',
    sources: [...SHARED, 'apps/cli', 'scripts/node-version.js', 'tsdown.config.js'],
    output: 'dist/cli.js',
    build(scratch) {
      bundle('code', scratch)
      // Chunks first, and old ones stay a while: a command that is running may still load them.
      moveFiles(join(scratch, 'chunks'), CHUNKS)
      rmSync(join(scratch, 'chunks'), { recursive: true })
      moveFiles(scratch, DIST)
      removeOldChunks(GRACE_MS)
    },
  })
}

export function buildTypes() {
  buildCampaigns()
  buildIfStale({
    name: 'types',
    sources: [...SHARED, 'tsdown.config.js'],
    output: 'dist/index.d.ts',
    build(scratch) {
      run('Declaring types', tool('typescript', '--project', 'scripts/tsconfig.types.json'))
      linkDeclarations(join(scratch, 'declarations'))
      bundle('types', join(scratch, 'bundle'))
      moveFiles(join(scratch, 'bundle'), DIST)
    },
  })
}

export function buildArt() {
  buildIfStale({
    name: 'art',
    sources: ['packages/art', 'packages/areas/src/area', 'assets'],
    output: 'packages/art/dist',
    build: () => run('Drawing the art', tool('tsx', 'packages/art/scripts/build.ts')),
  })
}

export function buildGame() {
  buildCampaigns()
  buildArt()
  buildIfStale({
    name: 'game',
    sources: [...SHARED, 'apps/web'],
    output: 'dist/web/index.html',
    build(scratch) {
      const [fresh, web] = [join(scratch, 'web'), join(DIST, 'web')]
      const vite = tool('vite', 'build', '--outDir', fresh, '--emptyOutDir', '--logLevel', 'warn')
      run('Building the game', vite, { cwd: join(ROOT, 'apps/web') })
      mkdirSync(DIST, { recursive: true })
      if (existsSync(web)) renameSync(web, join(scratch, 'old'))
      renameSync(fresh, web)
    },
  })
}
