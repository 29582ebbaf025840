import type { Prompt, View } from '@tallgrass/engine'
import type { Audio } from '../audio/index.ts'

type Tune = Parameters<Audio['music']>[0]

const THEME_TUNES: Readonly<Record<string, Tune>> = {
  town: 'city',
  forest: 'forest',
  cave: 'cave',
  volcano: 'cave',
  coast: 'coast',
  mountain: 'mountain',
  snow: 'mountain',
}

export function battleTune(music: string): Tune {
  return music === 'gym' ? 'gym' : 'battle'
}

/** The tune for where the player is now. */
export function tuneFor({ area, battle, over }: View, prompt: Prompt): Tune {
  if (over) return undefined
  if (battle) return battleTune(battle.music)
  if (!area) return 'title'
  const inCity = area.style === 'plots' && (prompt.kind === 'city' || prompt.kind === 'shop')
  return inCity ? 'city' : (THEME_TUNES[area.theme] ?? 'map')
}
