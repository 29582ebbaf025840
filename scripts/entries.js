import { fileURLToPath } from 'node:url'

/** The public entries: `tallgrass` itself, and `tallgrass/NAME` for each of the others. */
export const ENTRIES = ['index', 'campaign', 'battle', 'testing']

const FOLDER = fileURLToPath(new URL('../packages/tallgrass/src/', import.meta.url))

/** For Vite and Vitest: the entries' sources in place of the built package. */
export const ALIASES = [
  { find: /^tallgrass$/, replacement: `${FOLDER}index.ts` },
  { find: /^tallgrass\/(\w+)$/, replacement: `${FOLDER}$1.ts` },
]
