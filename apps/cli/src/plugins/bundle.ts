import { statSync } from 'node:fs'
import { type Bundle, bundle, type Target } from '@tallgrass/folders/code'
import { ENTRIES } from '@tallgrass/tallgrass/entries'
import { Failure, onFile, UsageError } from '../failures.ts'

const URL_START = /^([a-z][a-z0-9+.-]+:\/\/|data:)/i

export function refuseUrl(what: string, path: string): void {
  if (URL_START.test(path))
    throw new UsageError(
      `A ${what} is trusted code, so it must be a ${what === 'plug-in' ? 'file' : 'folder'} and not a URL: ${path}`,
    )
}

/** Bundles a plug-in and all that it imports into one ES module. */
export function bundlePlugin(file: string, target: Target): Promise<Bundle> {
  refuseUrl('plug-in', file)
  if (!onFile('read', file, () => statSync(file)).isFile()) {
    throw new Failure(
      `Cannot read ${file}: it is not a file. For a campaign's folder, use --campaign.`,
    )
  }
  return bundle({ name: file }, ENTRIES, target)
}
