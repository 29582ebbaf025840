import { decodeText } from '@tallgrass/areas'
import { type Replay, readReplay, readSave, replayOf } from '@tallgrass/engine'
import { opening, readBytes } from './read.ts'
import { recordingKind } from './recording-kind.ts'

/** Reads a replay, or the replay that every save holds. */
export function readReplayFile(file: string): Replay {
  const text = decodeText(readBytes(file), file)
  const isSave = recordingKind(text) === 'save'
  return opening(file, () => (isSave ? replayOf(readSave(text)) : readReplay(text)))
}
