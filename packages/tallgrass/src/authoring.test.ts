import { CAMPAIGNS } from '@tallgrass/campaigns'
import { knownTypes } from '@tallgrass/overworld'
import { defineEncounter, nameOf, spawnWild, startOn } from 'tallgrass'
import { describe, expect, test } from 'vitest'

const wishing = (wish) =>
  defineEncounter({
    id: 'wish',
    system({ world, say, finish }) {
      say(nameOf(world, spawnWild(world, wish)))
      finish()
    },
  })

test('forgetting [self] is blamed on the plug-in that did it', () => {
  const counter = defineEncounter({
    id: 'counter',
    state: { visits: 'u8' },
    system({ state, finish }) {
      state.visits++
      finish()
    },
  })
  expect(() => startOn(counter)).toThrow(/"counter".*state\.visits\[self\]/)
})

test('"where" must be a function', () => {
  const definition = { id: 'picky', appears: { perArea: 1, where: 'grass' }, system() {} }
  expect(() => defineEncounter(definition)).toThrow(/"picky".*appears\.where/)
})

test('no map may place an opening or a menu', () => {
  const ids = CAMPAIGNS.flatMap((campaign) => knownTypes(campaign)).map(({ id }) => id)
  expect(ids).toContain('wild')
  expect(ids.filter((id) => /professor|opening|menu|^match/.test(id))).toEqual([])
})

describe.each(['classic', 'adventure'])('spawnWild in %s', (campaign) => {
  test('meets a wish for a species', () => {
    expect(startOn(wishing({ species: 77 }), { campaign }).lines).toContain('Ponyta')
  })

  test.each([{ element: 'fire' }, { rarity: 'odd' }, { size: 9 }])('refuses %o', (wish) => {
    expect(() => startOn(wishing(wish), { campaign })).toThrow(/"wish": spawnWild cannot use/)
  })
})

test.each([{ species: 'Ponyta' }, { species: 77, level: 9 }])(
  'only a journey meets the wish %o',
  (wish) => {
    expect(startOn(wishing(wish), { campaign: 'adventure' }).lines).toContain('Ponyta')
    expect(() => startOn(wishing(wish), { campaign: 'classic' })).toThrow(/spawnWild cannot use/)
  },
)
