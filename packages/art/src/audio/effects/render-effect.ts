import type { EffectName } from '../names.ts'
import { mix, peakOf } from '../synth.ts'
import { cryOf } from './cry.ts'
import type { Effect } from './effect.ts'
import { GAME_SOUNDS } from './game-sounds.ts'
import { MOVE_SOUNDS } from './move-sounds.ts'
import { SCENE_SOUNDS } from './scene-sounds.ts'

export const EFFECTS: Readonly<Record<EffectName, Effect>> = {
  ...GAME_SOUNDS,
  ...SCENE_SOUNDS,
  ...MOVE_SOUNDS,
}

function render({ tones, peak }: Effect): Float32Array {
  const samples = mix(tones)
  const gain = peak / peakOf(samples)
  return samples.map((sample) => sample * gain)
}

export function renderEffect(name: string): Float32Array {
  if (!Object.hasOwn(EFFECTS, name)) throw new Error(`There is no effect called "${name}".`)
  return render(EFFECTS[name as EffectName])
}

export function renderCry(species: number): Float32Array {
  return render(cryOf(species))
}
