// What the presenter shows, and when, with no canvas.
import { answer, type GameEvent } from 'tallgrass'
import { expect, it, vi } from 'vitest'
import { beforeWild, pick } from '../../e2e/support/battles.ts'
import { battleWith } from '../../e2e/support/moves.ts'
import { withFoeFirst } from './foe-first.ts'
import { Presenter } from './presenter.ts'

const { throwBall } = vi.hoisted(() => {
  vi.stubGlobal('navigator', { userAgent: '' })
  return { throwBall: vi.fn() }
})
vi.mock('../media.ts', () => ({
  stage: {
    show() {},
    timeline: { async wait() {} },
    battle: new Proxy({ throwBall }, { get: (known, name) => known[name] ?? (async () => {}) }),
  },
  audio: new Proxy({}, { get: () => () => {} }),
}))

function inTheBox({ transcript }: Presenter): string[] {
  const { lines, firstShown } = transcript
  return lines.value.flatMap(({ id, text }) => (id >= firstShown.value ? text : []))
}

it('tells of a ball while it flies, and leaves no line of the battle on the map', async () => {
  const game = pick(beforeWild('Geodude', 2, { 'ultra-ball': 1 }), 'East', 'Ball')
  const presenter = new Presenter(game)
  await presenter.open()
  throwBall.mockImplementation(() => inTheBox(presenter))
  await presenter.present(answer(game, 'ultra-ball'))
  expect(throwBall).toHaveReturnedWith(['You threw the Ultra Ball!'])
  expect(presenter.transcript.lines.value.at(-1).text).toContain('experience')
  expect(inTheBox(presenter)).toEqual([])
})

it('shows the foe before the Pokémon that answers it, each with its line', () => {
  const told = (events: readonly GameEvent[]) =>
    events.map((event) => (event.type === 'said' ? event.text : event.type))
  const { opening } = battleWith('Chansey', 'Tackle', 'Snorlax')
  const shown = withFoeFirst(opening)
  expect(told(shown).join()).toMatch(/battleStarted,sentOut,Snorlax.*,sentOut,Chansey/)
  expect(told(shown).sort()).toEqual(told(opening).sort())
  expect(withFoeFirst(shown)).toBe(shown)
})
