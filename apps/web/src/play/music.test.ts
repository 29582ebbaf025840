import { THEME_NAMES } from '@tallgrass/areas'
import { EFFECT_NAMES } from '@tallgrass/art/sound-names'
import type { BattleView } from '@tallgrass/battle'
import { ELEMENTS } from '@tallgrass/pokemon'
import { expect, test } from 'vitest'
import { battleTune, placeTune, themeTune } from './music.ts'

const tunes = { hasTune: (name: string) => ['battle', 'gym', 'our-anthem'].includes(name) }

test.each([
  ['battle', undefined, 'battle'],
  ['battle', 'Hiker Bo', 'trainer-battle'],
  ['gym', 'Leader Ida', 'gym'],
  ['our-anthem', undefined, 'our-anthem'],
  ['unheard-of', 'Hiker Bo', 'trainer-battle'],
])('a battle with the music %s against %s plays %s', (music, name, tune) => {
  const battle = { music, sides: [{ name: 'Robin' }, { name }] } as unknown as BattleView
  expect(battleTune(battle, tunes)).toBe(tune)
})

test.each([
  ['home', 'house'],
  ['gym', 'gym-hall'],
  ['gym-water', 'gym-hall'],
  ['meadow', 'map'],
  ['constructor', 'map'],
])('the theme %s plays %s', (theme, tune) => {
  expect(themeTune(theme)).toBe(tune)
})

test("only a meadow and an orchard play the road's tune", () => {
  expect(THEME_NAMES.filter((theme) => themeTune(theme) === 'map')).toEqual(['meadow', 'blossom'])
})

test('every type of move has a sound', () => {
  expect(EFFECT_NAMES.filter((name) => name.startsWith('move-')).sort()).toEqual(
    ELEMENTS.map((element) => `move-${element.toLowerCase()}`).sort(),
  )
})

test("prefers a scene's tune to the map's, and that to the theme's", () => {
  const known = { hasTune: (name) => name !== 'lost' }
  const tuneOf = (ofMap, ofScene?) =>
    placeTune({ theme: 'cave', music: ofMap } as never, ofScene, known)
  expect([tuneOf('port', 'sad'), tuneOf('port'), tuneOf('lost')]).toEqual(['sad', 'port', 'cave'])
  expect([tuneOf('port', 'none'), tuneOf('none')]).toEqual([undefined, undefined])
})
