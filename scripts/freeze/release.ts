import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { brotliCompressSync, constants } from 'node:zlib'
import { frozenPath } from '../../packages/tallgrass/src/releases/frozen.ts'

export const CHECKOUT: string = process.argv[2]
const COMMAND: string = join(CHECKOUT, 'dist/cli.js')
export const RELEASE: string = String(
  execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { cwd: CHECKOUT }),
).trim()

const BROTLI = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 }

/** Fails if the file exists: what is frozen is never written again. */
export function freezeFile(file: string, content: string | Buffer): void {
  const path = frozenPath(RELEASE, file)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { flag: 'wx' })
}

export function freezeJson(file: string, value: unknown): void {
  const content = file.endsWith('.br')
    ? brotliCompressSync(JSON.stringify(value), { params: BROTLI })
    : `${JSON.stringify(value, null, 2)}\n`
  freezeFile(file, content)
}

/** Runs the release's command, and returns what it printed. */
export function tallgrass(args: readonly string[], cwd?: string, input = ''): string {
  return execFileSync(process.execPath, [COMMAND, ...args], {
    cwd,
    input,
    stdio: 'pipe',
  }).toString()
}
