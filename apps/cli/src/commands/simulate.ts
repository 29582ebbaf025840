import { once } from 'node:events'
import type { Plugins } from '@tallgrass/engine'
import { catalogueWith, type Definition } from '@tallgrass/standard'
import { simulateLine } from '@tallgrass/standard/simulate'
import { RecordingFolder } from '../files/recording-folder.ts'
import { print, warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { boundedLines } from '../terminal/bounded-lines.ts'

export interface SimulateFlags {
  readonly plugin?: string[]
  readonly record?: string
}

/** In characters. A battle that reaches its last turn needs under a third of this. */
const LONGEST_LINE = 2 ** 20
const TOO_LONG = { states: [], error: `It is over the limit of ${LONGEST_LINE} characters.` }
/** Thousands of lines often have the same notice, so each is given once, up to this many. */
const MOST_NOTICES = 100

function definitionsIn(plugins: Plugins): Definition[] {
  if (!('id' in plugins)) return plugins.flatMap(definitionsIn)
  if ('defines' in plugins) return [plugins as Definition]
  const used = definitionsIn(plugins.uses ?? [])
  if (used.length === 0)
    warn(`The plug-in ${plugins.id} has no move, ability, item or condition, and so no effect.`)
  return used
}

/** Answers each line of stdin as soon as it has come. A bad one is an answer too, and no failure. */
export async function simulate(flags: SimulateFlags): Promise<void> {
  const uses = definitionsIn(await loadPlugins(flags.plugin))
  // Two with one name are refused here, and not on every line.
  catalogueWith(uses)
  const folder = flags.record === undefined ? undefined : new RecordingFolder(flags.record)
  const given = new Set<string>()
  let number = 0
  const notify = (notice: string): void => {
    if (given.size > MOST_NOTICES || given.has(notice)) return
    given.add(notice)
    warn(given.size > MOST_NOTICES ? 'Further notices are not shown.' : `Line ${number}: ${notice}`)
  }
  for await (const line of boundedLines(process.stdin.setEncoding('utf8'), LONGEST_LINE)) {
    number++
    // This also takes off a byte order mark.
    const text = line?.trim()
    if (text === '') continue
    const { states, error } =
      text === undefined ? TOO_LONG : simulateLine(text, notify, uses, folder?.follow)
    folder?.write(number)
    print(JSON.stringify({ states, error: error && `Line ${number}: ${error}` }))
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain')
  }
}
