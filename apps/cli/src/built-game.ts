import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { spriteFiles } from '@tallgrass/art/sprite-files'
import { Failure } from './failures.ts'

/** The browser game as the package holds it. */
export interface BuiltGame {
  readonly folder: string
  /** Each sprite's file, by its URL path. */
  readonly sprites: ReadonlyMap<string, string>
}

/** A package can import itself by name, in a checkout and once installed alike. */
export function packageFile(): string {
  return createRequire(import.meta.url).resolve('tallgrass/package.json')
}

export function builtGame(): BuiltGame {
  const manifest = packageFile()
  const folder = join(dirname(manifest), 'dist/web')
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Failure('The browser game has not been built. In the checkout, run "npm start".')
  }
  return { folder, sprites: spriteFiles(manifest) }
}
