import {
  type ChildProcessWithoutNullStreams,
  type SpawnSyncReturns,
  spawn,
  spawnSync,
} from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url))

/** An installed package's sprites are tens of thousands of files. */
const REMOVAL_TIMEOUT_MS = 120_000

export interface Run {
  readonly status: number | null
  readonly stdout: string
  readonly stderr: string
}

let build: SpawnSyncReturns<Buffer> | undefined

export function bundle(): string {
  build ??= spawnSync(process.execPath, [join(ROOT, 'scripts/tallgrass.js'), '--version'])
  if (build.status !== 0) throw new Error(`The command did not build:\n${build.stderr}`)
  return join(ROOT, 'dist/cli.js')
}

export async function finished(child: ChildProcessWithoutNullStreams): Promise<Run> {
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  const [status] = await once(child, 'close')
  return { status, ...output }
}

/** The first text on a running command's stdout that matches. */
export function printed(child: ChildProcessWithoutNullStreams, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let seen = ''
    child.stdout.on('data', (text) => {
      seen += text
      const match = pattern.exec(seen)
      if (match) resolve(match[0])
    })
    finished(child).then((run) => reject(new Error(`It ended first: ${run.stderr}`)))
  })
}

/** An empty folder, far from any node_modules, in which one test runs the real bundle. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), 'tallgrass-'))
  /** The script that is run; the checkout's own unless set. */
  command: string | undefined

  constructor(files: Readonly<Record<string, string | Uint8Array>> = {}) {
    const remove = (): void => rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
    onTestFinished(remove, REMOVAL_TIMEOUT_MS)
    for (const [name, content] of Object.entries(files)) this.write(name, content)
  }

  path(name: string): string {
    return join(this.folder, name)
  }

  write(name: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.path(name)), { recursive: true })
    writeFileSync(this.path(name), content)
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8')
  }

  list(): string[] {
    return readdirSync(this.folder).sort()
  }

  /** Starts the command with these arguments, which spaces part. It ends with the test. */
  start(args: string): ChildProcessWithoutNullStreams {
    const words = args.split(' ').filter(Boolean)
    const child = spawn(process.execPath, [this.command ?? bundle(), ...words], {
      cwd: this.folder,
    })
    // A command may end before it has read all of its input.
    child.stdin.on('error', () => {})
    onTestFinished(() => void child.kill())
    return child
  }

  run(args: string, lines: readonly (string | number)[] = []): Promise<Run> {
    const child = this.start(args)
    child.stdin.end(lines.map((line) => `${line}\n`).join(''))
    return finished(child)
  }

  /** Runs a command that must succeed with `--json`, and returns what it printed. */
  async json(args: string): Promise<Record<string, unknown>> {
    const { status, stdout, stderr } = await this.run(`${args} --json`)
    if (status !== 0) throw new Error(`It exited with ${status}: ${stderr}`)
    return JSON.parse(stdout)
  }
}

/** A plug-in's source, whose letter is `q` and whose system has this body on line 6. */
export function encounterSource(body: string): string {
  return `import { defineEncounter } from 'tallgrass'
export default defineEncounter({
  id: 'quirk',
  letter: 'q',
  system({ answer, ask, say, finish }) {
    ${body}
  },
})
`
}
