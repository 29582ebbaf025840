import type { BattleView } from '@tallgrass/battle'
import type { Prompt, View } from '@tallgrass/engine'
import type { AreaView } from '@tallgrass/overworld'
import type { Audio, MusicName } from '../audio/index.ts'
import { offeredFolder } from '../offered.ts'

type Tunes = Pick<Audio, 'hasTune'>

const SILENCE = 'none'

const THEME_TUNES = new Map<string, MusicName>([
  ['town', 'city'],
  ['autumn', 'highway'],
  ['moor', 'moor'],
  ['forest', 'forest'],
  ['coast', 'coast'],
  ['water', 'sea'],
  ['mountain', 'mountain'],
  ['snow', 'snow-town'],
  ['desert', 'desert'],
  ['marsh', 'marsh'],
  ['mist', 'mist'],
  ['cave', 'cave'],
  ['volcano', 'cave'],
  ['mine', 'cave'],
  ['ice-cave', 'mist'],
  ['tower', 'tower'],
  ['ruins', 'ruins'],
  ['ship', 'port'],
  ['library', 'old-city'],
  ['mansion', 'villain'],
  ['hideout', 'villain'],
  ['home', 'house'],
  ['cabin', 'house'],
  ['lab', 'lab'],
  ['hospital', 'hospital'],
  ['shop', 'shop'],
  ['gym', 'gym-hall'],
  ['league', 'gym-hall'],
  ['arena', 'league'],
])

export function themeTune(theme: string): MusicName {
  return THEME_TUNES.get(theme.startsWith('gym-') ? 'gym' : theme) ?? 'map'
}

/** The tune that a battle names. By default, or if there is none such, it goes by the foe. */
export function battleTune({ music, sides }: BattleView, tunes: Tunes): string | undefined {
  if (music === SILENCE) return undefined
  if (music !== 'battle' && tunes.hasTune(music)) return music
  return sides[1].name ? 'trainer-battle' : 'battle'
}

const BOSS_TUNES = /^(gym|rival-battle|villain-battle|league|champion|legendary|boss(-.*)?)$/

/** A battle's tune says whether its foe gets an entrance. */
export function isBoss({ music }: Pick<BattleView, 'music'>): boolean {
  return BOSS_TUNES.test(music)
}

/** The first of these that can be played; `usual` if none can. */
function firstOf(
  names: readonly (string | undefined)[],
  usual: string,
  tunes: Tunes,
): string | undefined {
  const name = names.find((one) => one && (one === SILENCE || tunes.hasTune(one))) ?? usual
  return name === SILENCE ? undefined : name
}

export function titleTune(tunes: Tunes): string | undefined {
  return firstOf([offeredFolder()?.music?.name], 'title', tunes)
}

/** A scene's tune comes before the map's own, and that before its theme's. */
export function placeTune(
  area: AreaView | undefined,
  ofScene: string | undefined,
  tunes: Tunes,
): string | undefined {
  return area ? firstOf([ofScene, area.music], themeTune(area.theme), tunes) : titleTune(tunes)
}

/** The tune for where the player is now. */
export function tuneFor(
  { area, battle, over, stagecraft }: View,
  prompt: Prompt,
  tunes: Tunes,
): string | undefined {
  if (over) return undefined
  if (battle) return battleTune(battle, tunes)
  const inCity = area?.style === 'plots' && (prompt.kind === 'city' || prompt.kind === 'shop')
  return inCity ? 'city' : placeTune(area, stagecraft?.music, tunes)
}
