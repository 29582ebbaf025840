import { clang, effect, peal, repeat, sweep, swell } from './effect.ts'

/** One for each type of move. Each is over by the time that the hit lands, or soon after. */
export const MOVE_SOUNDS = {
  // A rush and a slap.
  'move-normal': effect(0.34, swell('noise', 900, 3000, 0.14), sweep('pulse', 520, 260, 0.07, 0.1)),
  // A roar that crackles.
  'move-fire': effect(
    0.44,
    { ...swell('noise', 350, 1500, 0.62), attack: 0.08, flutter: 23 },
    ...repeat(sweep('hiss', 3000, 3000, 0.006), [0.06, 0.15, 0.19, 0.3, 0.37, 0.48, 0.53]),
  ),
  // Bubbles in a jet.
  'move-water': effect(
    0.32,
    { ...swell('noise', 3000, 1200, 0.5), gain: 0.35 },
    ...repeat(sweep('sine', 380, 1100, 0.045), [0, 0.07, 0.12, 0.21, 0.27, 0.36], 1.09),
  ),
  // Arcs and sparks.
  'move-electric': effect(
    0.34,
    ...repeat({ ...sweep('wire', 480, 440, 0.07), flutter: 100, decay: 0 }, [0, 0.14, 0.36]),
    ...repeat(sweep('saw', 3200, 900, 0.035), [0, 0.09, 0.14, 0.27, 0.36], 0.96),
  ),
  // Leaves that swish past.
  'move-grass': effect(
    0.3,
    ...repeat(swell('hiss', 1500, 4000, 0.11), [0, 0.12, 0.24]),
    ...repeat({ ...sweep('flute', 900, 1500, 0.04), gain: 0.3 }, [0.06, 0.18, 0.3], 1.12),
  ),
  // A crack, and falling shards.
  'move-ice': effect(
    0.26,
    sweep('hiss', 4500, 4500, 0.05),
    ...peal('sine', 'B7 F7 A7 D#7 G7 C#7', 0.05, 0.22, 0.03),
  ),
  // Two jabs and a cross.
  'move-fighting': effect(
    0.48,
    ...repeat(sweep('noise', 2200, 500, 0.04), [0, 0.12, 0.3]),
    ...repeat(sweep('horn', 230, 70, 0.07), [0, 0.12, 0.3], 0.88),
  ),
  // Thick bubbles that sink.
  'move-poison': effect(
    0.32,
    ...repeat({ ...sweep('reed', 210, 430, 0.08), mellow: 20 }, [0, 0.13, 0.22, 0.37], 0.85),
    { ...swell('hiss', 2500, 2500, 0.35, 0.25), gain: 0.2 },
  ),
  // A tremor.
  'move-ground': effect(
    0.5,
    { ...sweep('noise', 260, 110, 0.7), flutter: 11 },
    { ...sweep('horn', 66, 42, 0.65), flutter: 11, gain: 0.7 },
  ),
  // Wingbeats, and a whistling dive.
  'move-flying': effect(
    0.32,
    ...repeat(swell('noise', 600, 1300, 0.1), [0, 0.12]),
    swell('noise', 4500, 1200, 0.3, 0.22),
    { ...swell('sine', 2300, 1100, 0.3, 0.22), gain: 0.45 },
  ),
  // Two tones that beat as they rise.
  'move-psychic': effect(
    0.28,
    { ...swell('sine', 520, 1250, 0.65), vibrato: 0.1, vibratoHertz: 12 },
    { ...swell('sine', 780, 1810, 0.65), vibrato: 0.1, vibratoHertz: 9 },
  ),
  // A buzz that darts by.
  'move-bug': effect(0.28, {
    ...swell('pulse', 270, 360, 0.5),
    attack: 0.04,
    flutter: 58,
    vibrato: 0.12,
    vibratoHertz: 7,
  }),
  // Stones that tumble.
  'move-rock': effect(
    0.46,
    ...repeat(sweep('noise', 1700, 500, 0.06), [0, 0.16, 0.27, 0.35, 0.41, 0.46], 0.88),
    ...repeat({ ...sweep('reed', 420, 330, 0.015), gain: 0.6 }, [0, 0.16, 0.27, 0.41], 0.82),
  ),
  // A wail, in tritones.
  'move-ghost': effect(
    0.28,
    { ...swell('vowel', 620, 330, 0.8), vibrato: 0.04 },
    { ...swell('sine', 877, 467, 0.7, 0.1), vibrato: 0.05, gain: 0.6 },
  ),
  // A growl that opens into a roar.
  'move-dragon': effect(
    0.44,
    { ...sweep('saw', 85, 210, 0.2), decay: 0, flutter: 38 },
    { ...sweep('oboe', 215, 120, 0.45, 0.19), flutter: 38 },
    { ...swell('noise', 2400, 900, 0.55, 0.08), gain: 0.3 },
  ),
  // A low discord that creeps up, and snaps shut.
  'move-dark': effect(
    0.3,
    { ...swell('reed', 147, 139, 0.68), release: 0.02 },
    { ...swell('reed', 156, 147, 0.68), release: 0.02 },
    { ...sweep('hiss', 1200, 3000, 0.05, 0.35), gain: 2 },
  ),
  // A blade on an anvil.
  'move-steel': effect(
    0.4,
    sweep('hiss', 2000, 4000, 0.03),
    ...clang(740, [1, 1.59, 2.76, 4.07, 5.4], 0.55),
  ),
  // A twinkle that climbs.
  'move-fairy': effect(0.28, ...peal('bell', 'E6 G#6 F#6 B6 A#6 D#7', 0.065, 0.25)),
}
