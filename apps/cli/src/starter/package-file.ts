// Whether a new game can import 'tallgrass', and the package.json that it gets if it cannot.
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

/** The folder of the running package. */
export const PACKAGE = dirname(createRequire(import.meta.url).resolve('tallgrass/package.json'))

function namesTallgrass(folder: string): boolean {
  try {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const { name, dependencies, devDependencies } = manifest
    return name === 'tallgrass' || 'tallgrass' in { ...dependencies, ...devDependencies }
  } catch {
    return false
  }
}

/** In this folder, or in one above it. */
export function hasTallgrass(folder: string): boolean {
  const here = resolve(folder)
  if (namesTallgrass(here) || existsSync(join(here, 'node_modules/tallgrass'))) return true
  return dirname(here) !== here && hasTallgrass(dirname(here))
}

/** It depends on the running copy: a registry's package of this name may be somebody else's. */
export function packageFile(id: string): string {
  const manifest = {
    name: id,
    private: true,
    type: 'module',
    scripts: {
      start: 'tallgrass serve --campaign .',
      test: 'tallgrass check . && node --test',
    },
    dependencies: { tallgrass: `file:${PACKAGE.replaceAll('\\', '/')}` },
  }
  return `${JSON.stringify(manifest, null, 2)}\n`
}
