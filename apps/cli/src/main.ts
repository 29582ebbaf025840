#!/usr/bin/env node
// An old Node must be able to parse this file, so the rest is loaded after the check.
import manifest from '../../../package.json' with { type: 'json' }
import { requireNode } from '../../../scripts/node-version.js'

requireNode(manifest.engines.node)

/** The event loop ran dry while the command still waited, as a plug-in's `await` can make it. */
function failUnfinished(): void {
  process.stderr.write('The command stopped unfinished: it awaited something that never came.\n')
  process.exit(1)
}

process.once('beforeExit', failUnfinished)
void import('./program.ts').then(async ({ run }) => {
  process.exitCode = await run(process.argv.slice(2))
  process.off('beforeExit', failUnfinished)
})
