import { clang, effect, peal, repeat, run, sweep, swell } from './effect.ts'

/** For scenes and puzzles. */
export const SCENE_SOUNDS = {
  rumble: effect(
    0.5,
    { ...swell('noise', 140, 220, 1.8), attack: 0.2, flutter: 7 },
    { ...swell('horn', 48, 41, 1.8), attack: 0.2, flutter: 9, gain: 0.5 },
  ),
  thunder: effect(0.54, ...repeat(sweep('noise', 7000, 900, 0.12), [0, 0.07], 0.8), {
    ...sweep('noise', 700, 70, 1.6, 0.1),
    flutter: 5,
    release: 0.6,
  }),
  splash: effect(
    0.38,
    sweep('sine', 420, 130, 0.06),
    { ...sweep('noise', 5500, 1400, 0.38, 0.03), attack: 0.03, release: 0.15 },
    ...repeat({ ...sweep('sine', 800, 1700, 0.025), gain: 0.3 }, [0.26, 0.37, 0.45], 1.15),
  ),
  bell: effect(0.42, ...clang(392, [1, 0.5, 1.19, 2, 1.5, 2.51, 3.01], 2.4)),
  switch: effect(0.3, sweep('hiss', 2000, 2000, 0.008), ...run('pulse', 'G4 D5', 0.02, 0.05)),
  push: effect(
    0.36,
    { ...sweep('noise', 520, 380, 0.32), decay: 0, flutter: 27 },
    sweep('triangle', 110, 60, 0.07, 0.32),
  ),
  stairs: effect(
    0.24,
    ...repeat(sweep('noise', 1500, 600, 0.03), [0, 0.12, 0.24, 0.36], 0.86),
    ...repeat(sweep('triangle', 240, 170, 0.03), [0, 0.12, 0.24, 0.36], 0.89),
  ),
  warp: effect(
    0.26,
    ...repeat(sweep('triangle', 220, 660, 0.11), [0, 0.11, 0.21, 0.3, 0.38, 0.45, 0.51], 1.25),
  ),
  knock: effect(
    0.42,
    ...repeat(sweep('triangle', 230, 150, 0.03), [0, 0.17, 0.34]),
    ...repeat(sweep('noise', 1100, 500, 0.015), [0, 0.17, 0.34]),
  ),
  chime: effect(0.28, ...peal('bell', 'A5 E6 C#6 B6', 0.16, 1.1)),
  wind: effect(0.28, swell('noise', 400, 1300, 1.4), swell('noise', 1200, 350, 1.5, 0.6), {
    ...swell('sine', 560, 690, 1.8, 0.2),
    gain: 0.1,
    vibrato: 0.07,
    vibratoHertz: 1.3,
  }),
  unlock: effect(
    0.34,
    ...repeat(sweep('hiss', 2500, 2500, 0.008), [0, 0.06, 0.12]),
    sweep('triangle', 260, 130, 0.05, 0.24),
    ...clang(1320, [1, 2.3], 0.25, 0.24),
  ),
  shiny: effect(
    0.28,
    ...peal('sine', 'D7 A6 E7', 0.045, 0.2),
    ...peal('sine', 'F#7 B6 A7', 0.045, 0.5, 0.22),
    { ...swell('hiss', 4800, 4800, 0.6), gain: 0.12, flutter: 18 },
  ),
}
