import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Game } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { SaveFile } from '../../cli/src/files/save-file.ts'
import { sceneLines } from '../../cli/src/terminal/converse.ts'
import { longAdventure, newAdventure } from '../../web/e2e/support/long-game.ts'
import type { Slot } from '../../web/src/storage/database.ts'
import { keyPieces, NO_PIECES } from '../../web/src/storage/pieces.ts'
import { planWrite } from '../../web/src/storage/plan-write.ts'
import { summaryOf } from '../../web/src/storage/summary.ts'
import { enter, FIELDS, PATH_LENGTH } from './fields.ts'
import { inTurns, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'

const ROUNDS = 15
const LAPS = 15
const LAP = ['east', 'west'].flatMap((direction) => Array<string>(PATH_LENGTH).fill(direction))
const LONG_GAME = '50,000 commands and 1,000 boxed Pokémon'

function walk(game: Game, afterStep: () => void): void {
  for (let lap = 0; lap < LAPS; lap++) {
    for (const direction of LAP) {
      answer(game, direction)
      afterStep()
    }
  }
}

/** Seconds for a walk, with the view to draw and the autosave. A copy stands in for IndexedDB. */
export function inBrowser(game: Game): () => number {
  let pieces = NO_PIECES
  let slot: Slot | undefined
  function showAndSave(): void {
    game.view()
    pieces = keyPieces(game.saveParts(), pieces)
    const write = { id: 'slot', after: 0, summary: summaryOf(game), pieces }
    slot = structuredClone(planWrite(slot, write)).slot
  }
  return () => secondsFor(() => walk(game, showAndSave))
}

/** The same with a real file. It goes by the clock, since waiting for the disk is part of the cost. */
function inTerminal(game: Game, path: string): () => number {
  const file = new SaveFile(path)
  return () => {
    const start = performance.now()
    walk(game, () => {
      file.write(game.saveParts())
      sceneLines(game)
    })
    return (performance.now() - start) / 1e3
  }
}

export function compare(
  measure: string,
  baseline: string,
  target: number,
  walks: (() => number)[],
): Row {
  const steps = LAPS * LAP.length
  const [ours, beside] = inTurns(ROUNDS, walks).map((seconds) => (seconds * 1e6) / steps)
  return {
    measure,
    ours: `${figure(ours)} µs`,
    beside: `${baseline}: ${figure(beside)} µs`,
    ratio: `${figure(ours / beside)}x`,
    target: `at most ${target}x`,
    met: ours / beside <= target,
  }
}

export function* rows(): Iterable<Row> {
  for (const field of FIELDS) {
    const walks = [enter(field, 512), enter(field, 32)].map(inBrowser)
    yield compare(`A step with view and autosave, 512 x 512 ${field.name}`, '32 x 32', 1.5, walks)
  }
  const games = [longAdventure(50_000, 1000), newAdventure()]
  yield compare(`A step with view and autosave, ${LONG_GAME}`, 'new game', 2, games.map(inBrowser))
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'))
  try {
    const walks = games.map((game, index) => inTerminal(game, join(folder, `${index}.json`)))
    yield compare(`A step of play --save, ${LONG_GAME}`, 'new game', 2, walks)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
