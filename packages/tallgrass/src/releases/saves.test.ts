import { readdirSync } from 'node:fs'
import { answer, loadGame } from 'tallgrass'
import { describe, expect, test } from 'vitest'
import { firstLoss } from './first-loss.ts'
import { codeFor, frozenPath, RELEASES, readFrozen } from './frozen.ts'
import { resultOf, revisit, stateOf } from './observe.ts'
import { checkStop, strayListings } from './stops.ts'

const SAVES = RELEASES.flatMap((release) =>
  readdirSync(frozenPath(release, 'saves'))
    .flatMap((file) => Object.entries(readFrozen(release, `saves/${file}`)))
    .map(([name, frozen]) => [`${release} save ${name}`, { release, ...frozen }]),
)

/** Plays what the release played, up to the first command that turns out differently. */
function firstStop(game, { prompt, steps, end }) {
  const asked = firstLoss(prompt, game.prompt())
  if (asked) return { command: 0, difference: `prompt${asked}` }
  for (const [index, { command, result }] of steps.entries()) {
    const difference = firstLoss(result, resultOf(game, command))
    if (difference)
      return { command: index + 1, difference: `${JSON.stringify(command)}: ${difference}` }
  }
  const difference = firstLoss(end, stateOf(game))
  return difference && { command: steps.length, difference }
}

function playOn(game, commands) {
  for (let played = 0; played < commands && !game.view().over; played++) {
    answer(game, game.prompt().choices.find(({ disabled }) => !disabled).id)
  }
}

// Not `test.each`, which would cut the names short.
for (const [name, frozen] of SAVES) {
  test(name, async () => {
    const code = await codeFor(frozen.release, frozen.needs)
    const game = loadGame(frozen.save, code)
    expect(firstLoss(frozen.state, stateOf(game))).toBeUndefined()

    const stop = firstStop(game, frozen)
    checkStop(name, stop)
    if (stop) playOn(game, frozen.steps.length - stop.command)

    const again = loadGame(game.save(), code)
    expect([again.prompt(), again.view()]).toEqual([game.prompt(), game.view()])
  })
}

test('corrections list only saves that exist', () => {
  expect(
    strayListings(
      'save',
      SAVES.map(([name]) => name),
    ),
  ).toEqual([])
})

describe.each(RELEASES)('the late Adventure of %s', (release) => {
  const { save, visits } = readFrozen(release, 'late-adventure.json.br')

  test.each(visits.map((visit) => [visit.area.id, visit]))(
    'finds %s as it was left: the fog, the items and who is unbeaten',
    (_id, { area, found }) => {
      expect(
        firstLoss(
          found,
          revisit(() => loadGame(save), area),
        ),
      ).toBeUndefined()
    },
  )
})
