import type { BattleView } from '@tallgrass/battle'
import type { Prompt, View } from '@tallgrass/engine'
import type { Audio, MusicName } from '../audio/index.ts'

type Tunes = Pick<Audio, 'hasTune'>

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
  ['cave', 'cave'],
  ['volcano', 'cave'],
  ['mine', 'cave'],
  ['ice-cave', 'mist'],
  ['tower', 'tower'],
  ['ruins', 'ruins'],
  ['ship', 'port'],
  ['library', 'old-city'],
  ['mansion', 'villain'],
  ['home', 'house'],
  ['lab', 'lab'],
  ['hospital', 'hospital'],
  ['shop', 'shop'],
  ['gym', 'gym-hall'],
  ['arena', 'league'],
])

export function themeTune(theme: string): MusicName {
  return THEME_TUNES.get(theme.startsWith('gym-') ? 'gym' : theme) ?? 'map'
}

/** The tune that a battle names. By default, or if there is none such, it goes by the foe. */
export function battleTune({ music, sides }: BattleView, tunes: Tunes): string {
  if (music !== 'battle' && tunes.hasTune(music)) return music
  return sides[1].name ? 'trainer-battle' : 'battle'
}

/** The tune for where the player is now. */
export function tuneFor(
  { area, battle, over }: View,
  prompt: Prompt,
  tunes: Tunes,
): string | undefined {
  if (over) return undefined
  if (battle) return battleTune(battle, tunes)
  if (!area) return 'title'
  const inCity = area.style === 'plots' && (prompt.kind === 'city' || prompt.kind === 'shop')
  return inCity ? 'city' : themeTune(area.theme)
}
