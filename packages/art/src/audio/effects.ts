import { hertzOf, noteNumber } from './pitch.ts'
import type { Tone, Wave } from './synth.ts'

export interface Effect {
  /** The loudest sample, out of 1. Sounds that repeat are the quietest. */
  readonly peak: number
  readonly tones: readonly Tone[]
}

function sweep(wave: Wave, hertz: number, slideTo: number, length: number, start = 0): Tone {
  return { wave, hertz, slideTo, length, start, gain: 1, decay: 2 / length }
}

/** Notes one after another, of which the last rings on. */
function run(wave: Wave, notes: string, gap: number): Tone[] {
  return notes.split(' ').map((note, index, all) => {
    const hertz = hertzOf(noteNumber(note))
    return sweep(wave, hertz, hertz, index === all.length - 1 ? gap * 2.5 : gap, index * gap)
  })
}

function effect(peak: number, ...tones: Tone[]): Effect {
  return { peak, tones }
}

export const EFFECTS = {
  cursor: effect(0.16, ...run('reed', 'A5', 0.012)),
  confirm: effect(0.24, ...run('reed', 'G5 D6', 0.04)),
  back: effect(0.2, ...run('reed', 'E5 A4', 0.04)),
  refuse: effect(0.26, ...run('brass', 'D3 C#3', 0.07)),
  step: effect(0.07, sweep('noise', 1800, 700, 0.03)),
  bump: effect(0.32, sweep('triangle', 150, 70, 0.09)),
  jump: effect(0.24, sweep('reed', 260, 720, 0.14)),
  reveal: effect(0.11, ...run('sine', 'D5 A5 E6', 0.045)),
  alert: effect(0.32, ...run('brass', 'B5 F5 E6', 0.055)),
  text: effect(0.06, ...run('triangle', 'E5', 0.006)),
  item: effect(0.32, ...run('bell', 'F5 A5 C6 A5 F6', 0.07)),
  money: effect(0.26, ...run('bell', 'G6 D6 A6', 0.05)),
  hurt: effect(0.38, sweep('brass', 420, 130, 0.18), sweep('noise', 2500, 600, 0.1)),
  hit: effect(0.5, sweep('noise', 5000, 600, 0.15), sweep('triangle', 210, 60, 0.12)),
  'hit-super': effect(
    0.62,
    sweep('noise', 8000, 1500, 0.08),
    sweep('noise', 7000, 300, 0.3, 0.08),
    sweep('brass', 300, 45, 0.28, 0.06),
  ),
  'hit-weak': effect(0.3, sweep('noise', 1400, 400, 0.07), sweep('sine', 170, 90, 0.07)),
  miss: effect(0.18, sweep('noise', 1200, 9000, 0.2)),
  faint: effect(0.38, sweep('reed', 620, 70, 0.45), sweep('noise', 900, 200, 0.12, 0.36)),
  throw: effect(0.22, sweep('flute', 380, 1250, 0.26), sweep('noise', 1500, 6000, 0.16)),
  shake: effect(0.32, sweep('triangle', 330, 180, 0.04), sweep('triangle', 260, 140, 0.05, 0.12)),
  'break-out': effect(0.42, sweep('noise', 8000, 900, 0.22), sweep('brass', 880, 240, 0.2)),
  'send-out': effect(0.34, sweep('noise', 6000, 1500, 0.1), ...run('reed', 'C5 G5 C6 G6', 0.04)),
  flee: effect(
    0.26,
    ...[0, 1, 2, 3].map((pace) => sweep('noise', 2200 + pace * 900, 900, 0.04, pace * 0.08)),
  ),
  rise: effect(0.26, ...run('reed', 'C5 E5 D5 F#5 E5 G#5 C6', 0.045)),
  fall: effect(0.26, ...run('reed', 'A5 F5 G5 Eb5 F5 Db5 A4', 0.045)),
  ailment: effect(0.28, { ...sweep('reed', 340, 220, 0.38), vibrato: 0.22, vibratoHertz: 15 }),
  door: effect(0.28, sweep('noise', 1600, 500, 0.06), sweep('triangle', 180, 110, 0.1, 0.09)),
  wipe: effect(
    0.3,
    ...run('brass', 'E4 B4 F4 C5 G4 D5 A4 E5 B5', 0.045),
    sweep('noise', 700, 7000, 0.45),
  ),
} satisfies Record<string, Effect>

export type EffectName = keyof typeof EFFECTS
