// Writes a save of the current format for each campaign: node scripts/freeze/current-saves.js
// Once a format has been released, its files are never written again.
import { fileURLToPath } from 'node:url'
import { runnerImport } from 'vite'
import { ALIASES } from '../entries.js'

// Through Vite, because the campaigns import their maps as text.
await runnerImport(fileURLToPath(new URL('write-current-saves.ts', import.meta.url)), {
  resolve: { alias: ALIASES },
})
