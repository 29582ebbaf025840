import { cryOf } from './cry.ts'
import { EFFECTS, type EffectName } from './effects.ts'
import { readTune, type Tune } from './score.ts'
import { mix } from './synth.ts'
import { JINGLES, type JingleName, MUSIC, type MusicName } from './tunes.ts'

export type Sound =
  | { readonly kind: 'music'; readonly name: MusicName }
  | { readonly kind: 'jingle'; readonly name: JingleName }
  | { readonly kind: 'effect'; readonly name: EffectName }
  | { readonly kind: 'cry'; readonly name: number }

/** Leaves room for the loudest effect on top, at full volume. */
const TUNE_PEAK = 0.38

export function renderTune(tune: Tune): Float32Array {
  const { seconds, voices } = readTune(tune)
  return mix(Object.values(voices).flat(), TUNE_PEAK, tune.loop ? seconds : undefined)
}

function named<Entry>(table: Readonly<Record<string, Entry>>, { kind, name }: Sound): Entry {
  if (!Object.hasOwn(table, name)) throw new Error(`There is no ${kind} called "${name}".`)
  return table[name]
}

export function renderSound(sound: Sound): Float32Array {
  if (sound.kind === 'music') return renderTune(named<Tune>(MUSIC, sound))
  if (sound.kind === 'jingle') return renderTune(named<Tune>(JINGLES, sound))
  const { tones, peak } = sound.kind === 'cry' ? cryOf(sound.name) : named(EFFECTS, sound)
  return mix(tones, peak)
}
