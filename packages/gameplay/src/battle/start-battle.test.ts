import {
  defineBattleMenu,
  defineEncounter,
  defineRuleSet,
  harm,
  SWITCH,
  spawn,
  startBattle,
  startOn,
} from 'tallgrass'
import { expect, test } from 'vitest'

const arena = (options, uses = []) =>
  defineEncounter({
    id: 'arena',
    uses,
    system({ world, answer, say, finish }) {
      if (!answer)
        return startBattle(world, typeof options === 'function' ? options(world) : options)
      say(`Outcome: ${answer}`)
      finish()
    },
  })

const menuOf = (system) => defineBattleMenu({ id: 'own-menu', system })

test('an encounter brings its own rules and menu, and goes on with the outcome after a save', () => {
  const rules = defineRuleSet({
    id: 'sudden-death',
    name: 'Sudden death',
    canUse: () => true,
    nearIsFirst: () => true,
    act: (fight, _user, target) => harm(fight, target, 999),
    expectedDamage: () => 999,
    describeMove: () => ({ label: 'Boop' }),
  })
  const menu = menuOf(({ answer, ask, act }) => (answer ? act(0) : ask('Ready?', { go: 'Go' })))
  const run = startOn(arena({ rules, menu }, [rules, menu]))
  run.reload()
  expect(run.game.view().battle.rules).toBe('Sudden death')
  run.answer('go')
  expect([run.lines.at(-1), run.game.view().battle]).toEqual(['Outcome: won', undefined])
})

test('a menu that is not listed under "uses", and a nameless trainer, are explained', () => {
  expect(() => startOn(arena({ menu: menuOf(() => {}) }))).toThrow(/"arena".*"own-menu".*"uses"/)
  expect(() => startOn(arena((world) => ({ trainer: spawn(world) })))).toThrow(/needs a Name/)
})

test('a menu that neither asks nor ends is named', () => {
  const menu = menuOf(() => {})
  expect(() => startOn(arena({ menu }, [menu]))).toThrow(
    /"own-menu": Its menu neither asked nor ended/,
  )
})

test.each([SWITCH, SWITCH + 1, -1, undefined])('a menu cannot choose the action %s', (action) => {
  const menu = menuOf(({ answer, ask, act }) =>
    answer ? act(action) : ask('Ready?', { go: 'Go' }),
  )
  expect(startOn(arena({ menu }, [menu])).game.send('go').reason).toMatch(
    /"own-menu".*impossible action/,
  )
})
