import { exec } from 'node:child_process'
import { promisify } from 'node:util'
import { ROOT, type Sandbox } from './sandbox.ts'

/** `npm run test:git` sets it, to install from there and not from a tarball. */
const GIT_URL = process.env.TALLGRASS_GIT_URL

export async function shell(command: string, cwd: string): Promise<string> {
  // The settings of the npm that runs the tests point at the checkout.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_)|^npm_config_(.*prefix|loglevel)$/i.test(name),
  )
  const { stdout } = await promisify(exec)(command, { cwd, env: Object.fromEntries(env) }).catch(
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  )
  return stdout
}

export async function install(box: Sandbox): Promise<void> {
  if (!GIT_URL) await shell(`npm pack --silent --pack-destination "${box.folder}"`, ROOT)
  const source = GIT_URL ?? `./${box.list().find((name) => name.endsWith('.tgz'))}`
  await shell(`npm install --prefer-offline --no-audit --no-fund "${source}"`, box.folder)
  box.command = box.path('node_modules/tallgrass/dist/cli.js')
}
