import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withLock } from './lock.js'
import { requireNode } from './node-version.js'
import { note, ROOT, run } from './run.js'

const PNPM = 'pnpm@10.34.9'
/** Settings of an outer npm command, such as `npm pack --dry-run`, that are not meant for ours. */
const OUTER_SETTING =
  /^npm_config_(dry_run|global|location|json|force|omit|include|only|production|package|call)$/i

const LOCK_FILE = join(ROOT, 'pnpm-lock.yaml')
/** The lock file as it was last installed. It goes when node_modules does. */
const INSTALLED = join(ROOT, 'node_modules/.installed-lock.yaml')

function isInstalled() {
  return existsSync(INSTALLED) && readFileSync(INSTALLED).equals(readFileSync(LOCK_FILE))
}

export function install() {
  // On any other Node, pnpm would quietly leave out the bundler's native code.
  requireNode(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).engines.node)
  if (isInstalled()) return
  withLock('install', () => {
    if (isInstalled()) return
    note('Installing dependencies...')
    const env = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name))
    const flags = '--frozen-lockfile --prod=false --ignore-scripts'
    // Windows runs npx only through a shell.
    const command = `npx --yes ${PNPM} install ${flags} --config.confirmModulesPurge=false`
    run('Installing', [command], { shell: true, env: Object.fromEntries(env) })
    copyFileSync(LOCK_FILE, INSTALLED)
  })
}
