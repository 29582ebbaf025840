import type { Area } from '@tallgrass/areas'
import { classic, createGame } from '@tallgrass/campaigns'
import { emit } from '@tallgrass/engine'
import { HUMAN, matchOptions } from '@tallgrass/gameplay'
import { defineEncounter, type EncounterContext, moveTo, spawnSite } from '@tallgrass/overworld'
import { describe, expect, it } from 'vitest'
import { autoplay } from './autoplay.ts'
import { type GameReport, playGame } from './play-game.ts'
import type { Policy } from './policy.ts'
import { random } from './random.ts'

/** A corridor with the site in it, and beyond the wall a closed room of two cells. */
const YARD: Area = {
  id: 'yard',
  name: 'Yard',
  width: 6,
  height: 1,
  start: { x: 0, y: 0 },
  style: 'tiles',
  theme: 'meadow',
  terrain: ['...X..'],
  objects: [{ type: 'trial', x: 1, y: 0 }],
}

const stone = defineEncounter({ id: 'stone', solid: true, system: ({ finish }) => finish() })

function playWith(
  system: (context: EncounterContext<{ n: 'u32' }>) => void,
  steps = 40,
): GameReport {
  const trial = defineEncounter({ id: 'trial', state: { n: 'u32' }, system })
  const game = createGame({ plugins: [trial, stone], areas: [YARD] })
  return playGame(game, { policy: random, seed: 1, steps })
}

describe('autoplay', () => {
  it('plays Classic soundly, and the same way each time', () => {
    const options = { campaign: classic, policy: random, seed: 1, games: 4, steps: 500 }
    const totals = autoplay(options)
    expect(totals).toMatchObject({ games: 4, won: 0, stuck: 0, errors: 0 })
    expect(Object.keys(totals.encounters).sort().join()).toBe('city,finish,item,person,wild')
    expect(autoplay(options)).toEqual(totals)
  })

  it('never quits', () => {
    expect(playWith(({ finish }) => finish(), 1000)).toMatchObject({
      outcome: 'unfinished',
      commands: 1000,
    })
  })

  it('stops at a win', () => {
    const report = playWith(({ world, finish }) => {
      emit(world, { type: 'won' })
      finish()
    })
    expect(report).toMatchObject({ outcome: 'won', met: ['trial'] })
  })

  it('finds a loop whose text keeps changing, though the steps run out first', () => {
    const { outcome, commands, fault } = playWith(({ state, self, ask }) =>
      ask(`Knock ${state.n[self]++}?`, { yes: 'Yes', no: 'No' }),
    )
    expect([outcome, commands]).toEqual(['stuck', 40])
    expect(fault?.reason).toMatch(/No answer leads back .*Knock.*yes, no/)
    expect(fault?.replay.commands.length).toBeLessThan(20)
  })

  it('finds a trainer shut in a room', () => {
    const { fault } = playWith(({ world, trainer, finish }) => {
      moveTo(world, trainer, { x: 4, y: 0 })
      finish()
    })
    expect(fault?.reason).toMatch(/walled in at row 0, column [45] of Yard/)
  })

  it('finds a trainer hemmed in by solid sites', () => {
    const { fault } = playWith(({ world, finish }) => {
      for (const x of [0, 2]) spawnSite(world, 'stone', { x, y: 0 })
      finish({ remove: true })
    })
    expect(fault?.reason).toContain('walled in at row 0, column 1')
  })

  it('raises no alarm in a huge menu with one way out, or in a long tale', () => {
    const doors = Array.from({ length: 300 }, (_, n) => ({ id: `door-${n}`, label: 'Door' }))
    const menu = playWith(({ answer, ask, finish }) =>
      answer === 'door-7' ? finish({ remove: true }) : ask('Which?', doors),
    )
    const tale = playWith(({ state, self, ask, finish }) =>
      state.n[self]++ === 800 ? finish({ remove: true }) : ask('And then...', { on: 'Go on' }),
    )
    expect([menu.outcome, tale.outcome]).toEqual(['unfinished', 'unfinished'])
  })

  it('raises no alarm in a battle of thousands of commands', () => {
    const team = Array(6).fill({ species: 'Blissey', level: 100, moves: ['Soft-Boiled'] })
    const side = { name: 'Nurse', team }
    const options = matchOptions({
      rules: 'arena',
      sides: [
        { ...side, strategy: HUMAN },
        { ...side, strategy: 'random' },
      ],
    })
    const game = createGame({ campaign: 'duel', options })
    const stalling: Policy = {
      ...random,
      // Opens and closes the menu, and spends a turn only now and then.
      createBot() {
        let count = 0
        return ({ prompt }) => prompt.back ?? (++count % 100 === 0 ? 'move-0' : 'switch')
      },
    }
    const { fault, commands } = playGame(game, { policy: stalling, seed: 1, steps: 3000 })
    expect([fault, commands]).toEqual([undefined, 3000])
  })

  it('reports a throw, with the command that caused it', () => {
    const { outcome, fault } = playWith(() => {})
    expect([outcome, fault?.replay.commands.at(-1)]).toEqual(['error', 'east'])
    expect(fault?.reason).toContain('Plug-in "trial"')
  })
})
