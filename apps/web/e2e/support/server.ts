import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve, sep } from 'node:path'

/** Tests and benchmarks both run from the checkout's root. */
export const DIST = resolve('dist') + sep

export interface Server {
  readonly url: string
  stop(): Promise<void>
}

/** Runs the built `tallgrass serve` on a free port. */
export function serve(...flags: string[]): Promise<Server> {
  return serveFrom(`${DIST}cli.js`, ...flags)
}

/** The same, with this script as the command. */
export async function serveFrom(script: string, ...flags: string[]): Promise<Server> {
  const child = spawn(process.execPath, [script, 'serve', '--port', '0', ...flags])
  const exited = once(child, 'exit')
  let output = ''
  const url = await new Promise<string>((resolve, reject) => {
    function hear(chunk: Buffer): void {
      output += chunk
      const found = /(http:\/\/127\.0\.0\.1:\d+\/)\s/.exec(output)
      if (found) resolve(found[1])
    }
    child.stdout.on('data', hear)
    child.stderr.on('data', hear)
    void exited.then(() => reject(new Error(`The server did not start: ${output}`)))
  })
  return {
    url,
    async stop() {
      child.kill()
      await exited
    },
  }
}
