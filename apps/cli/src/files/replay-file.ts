import { decodeText } from '@tallgrass/areas'
import { type Plugins, type Replay, replayOf } from '@tallgrass/engine'
import { kindOf } from '@tallgrass/files'
import { readReplay, readSave } from '@tallgrass/overworld'
import { warn } from '../output.ts'
import { opening, readFileAs } from './read.ts'

/** Reads a replay, or the replay that every save holds. */
export function readReplayFile(file: string): Replay {
  return opening(file, () =>
    readFileAs(file, ['replay', 'save'], (bytes) => {
      const text = decodeText(bytes, file)
      return kindOf(text) === 'save' ? replayOf(readSave(text)) : readReplay(text)
    }),
  )
}

/** A replay is played with just the plug-ins that it was recorded with. */
export function warnOfUnusedPlugins(file: string, replay: Replay, plugins: Plugins): void {
  const ids = pluginIds(plugins).filter((id) => !replay.plugins.includes(id))
  if (ids.length > 0)
    warn(`${file} was recorded without the plug-in ${ids.join(', ')}, which has no effect.`)
}

function pluginIds(plugins: Plugins): string[] {
  return 'id' in plugins ? [plugins.id] : plugins.flatMap(pluginIds)
}
