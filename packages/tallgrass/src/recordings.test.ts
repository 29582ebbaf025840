import { readRecording, recordingOf } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import { answer, createGame, loadGame, skipOpening } from 'tallgrass'
import { describe, expect, test } from 'vitest'
import { fight, foughtIn, RECORDED } from './fixtures/recorded-game.ts'

const reload = (game) => loadGame(game.save(), { campaigns: [RECORDED] })
const exported = (game) => JSON.stringify(recordingOf(readSave(game.save())))
const eventsIn = (game) => readRecording(exported(game)).frames.flatMap(({ events }) => events)

describe('a campaign that promises only its battles', () => {
  test('exports every event of the last one, and nothing from the map', () => {
    const { game, events } = foughtIn(RECORDED)
    expect(events.map(({ type }) => type)).toContain('attacked')
    answer(game, 'west')
    expect(eventsIn(game)).toEqual(events)
    expect(exported(game)).not.toContain('lane')
  })

  test('records the same when it is saved and loaded before each answer', () => {
    expect(exported(foughtIn(RECORDED, reload).game)).toBe(exported(foughtIn(RECORDED).game))
  })

  test('replaces it with the next', () => {
    const first = foughtIn(RECORDED)
    const second = fight(first.game)
    expect(second.events[0].type).toBe('battleStarted')
    expect(second.events).not.toEqual(first.events)
    expect(eventsIn(second.game)).toEqual(second.events)
  })

  test('has none before the first, or of one whose start it missed', () => {
    const game = skipOpening(createGame({ campaign: RECORDED, seed: 1 }))
    expect(recordingOf(game.saveData())).toBeUndefined()
    const unrecorded = { ...RECORDED, replays: 'game' }
    expect(foughtIn(unrecorded).game.saveData()).not.toHaveProperty('recording')
    expect(recordingOf(foughtIn(unrecorded, reload).game.saveData())).toBeUndefined()
  })

  test.each([
    ['save', (game) => game.save(), readSave],
    ['recording', exported, readRecording],
  ])('refuses a %s whose battle has been changed', (_, write, read) => {
    const text = write(foughtIn(RECORDED).game).replace('battleEnded', 'battleEndex')
    expect(() => read(text)).toThrow('do not match its checksum')
  })
})

test('any other promise is refused', () => {
  const campaign = { ...RECORDED, replays: false }
  expect(() => createGame({ campaign })).toThrow('"replays" must be "game" or "battles"')
})
