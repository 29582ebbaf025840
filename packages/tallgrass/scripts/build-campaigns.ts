// Compiles the built-in campaigns that are folders, just as the command compiles an author's.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readFolder } from '@tallgrass/folders'
import * as battle from '../src/battle.ts'
import * as campaign from '../src/campaign.ts'

const CAMPAIGNS = new URL('../../campaigns/', import.meta.url)
const OUT = new URL('dist/', CAMPAIGNS)
/** The main entry holds the built-in campaigns, and so cannot be loaded before they are built. */
const ENTRIES = { 'tallgrass/battle': battle, 'tallgrass/campaign': campaign }

rmSync(OUT, { recursive: true, force: true })
mkdirSync(OUT)
for (const id of ['adventure']) {
  const { contents, report } = await readFolder(fileURLToPath(new URL(id, CAMPAIGNS)), ENTRIES)
  const faults = [...report.errors, ...report.flaws]
  if (faults.length > 0) {
    console.error(faults.join('\n'))
    process.exit(1)
  }
  writeFileSync(new URL(`${id}.json`, OUT), JSON.stringify(contents))
}
