import type { Game } from '@tallgrass/engine'
import { answer } from '@tallgrass/engine/testing'
import { enter, FIELDS, PATH_LENGTH } from './fields.ts'
import { inTurns, secondsFor } from './measure.ts'
import { figure, type Row } from './row.ts'

const ROUNDS = 15
const LAPS = 15
const TARGET = 1.5
const LAP = ['east', 'west'].flatMap((direction) => Array<string>(PATH_LENGTH).fill(direction))

/** What the browser does for a step: the command, the view to draw, and the autosave. */
function step(game: Game, direction: string): void {
  answer(game, direction)
  game.view()
  JSON.stringify({ ...game.saveData(), areas: undefined })
}

function microsecondsAStep(game: Game): number {
  const seconds = secondsFor(() => {
    for (let lap = 0; lap < LAPS; lap++) for (const direction of LAP) step(game, direction)
  })
  return (seconds * 1e6) / (LAPS * LAP.length)
}

export function rows(): Row[] {
  return FIELDS.map((field) => {
    const games = [enter(field, 512), enter(field, 32)]
    const [large, small] = inTurns(
      ROUNDS,
      games.map((game) => () => microsecondsAStep(game)),
    )
    return {
      measure: `A step with view and autosave, 512 x 512 ${field.name}`,
      ours: `${figure(large)} µs`,
      beside: `32 x 32: ${figure(small)} µs`,
      ratio: `${figure(large / small)}x`,
      target: `at most ${TARGET}x`,
      met: large / small <= TARGET,
    }
  })
}
