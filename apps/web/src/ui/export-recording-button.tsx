import type { ComponentChildren, JSX } from 'preact'
import { exportRecording } from '../files/export-game.ts'
import type { ReadableGame } from '../play/awaited-game.ts'
import { Button } from './button.tsx'

/** It is there only while the game holds a recorded battle. */
export function ExportRecordingButton({
  game,
  children,
}: {
  game: ReadableGame
  children?: ComponentChildren
}): JSX.Element | null {
  if (!game.saveData().recording) return null
  return <Button onClick={() => exportRecording(game)}>{children}Export recording</Button>
}
