import type { ElementName } from '@tallgrass/pokemon'
import type { StampName } from '../../../../../assets/art/battle/stamps.ts'
import type { Path, Spray } from './particles.ts'
import * as paths from './paths.ts'

type Layer = readonly [stamp: StampName, path: Path, count: number]

/** What crosses to the target, and what happens when it gets there. */
const ATTACKS: Readonly<Record<ElementName, readonly [travel: Layer, impact: Layer]>> = {
  Normal: [
    ['star', paths.cone, 7],
    ['star', paths.pummel, 4],
  ],
  Fire: [
    ['flame', paths.cone, 18],
    ['flame', paths.rise, 6],
  ],
  Water: [
    ['drop', paths.lob, 20],
    ['drop', paths.erupt, 6],
  ],
  Electric: [
    ['star', paths.zigzag, 24],
    ['bolt', paths.strike, 5],
  ],
  Grass: [
    ['leaf', paths.swirl, 12],
    ['leaf', paths.burst, 7],
  ],
  Ice: [
    ['shard', paths.cone, 12],
    ['shard', paths.gather, 8],
  ],
  Fighting: [
    ['ring', paths.beam, 4],
    ['fist', paths.pummel, 3],
  ],
  Poison: [
    ['bubble', paths.lob, 8],
    ['bubble', paths.rise, 5],
  ],
  Ground: [
    ['puff', paths.beam, 10],
    ['rock', paths.erupt, 6],
  ],
  Flying: [
    ['gust', paths.cone, 10],
    ['gust', paths.encircle, 6],
  ],
  Psychic: [
    ['ring', paths.beam, 14],
    ['ring', paths.gather, 8],
  ],
  Bug: [
    ['needle', paths.zigzag, 9],
    ['needle', paths.gather, 7],
  ],
  Rock: [
    ['rock', paths.lob, 5],
    ['rock', paths.drop, 5],
  ],
  Ghost: [
    ['wisp', paths.swirl, 6],
    ['wisp', paths.encircle, 6],
  ],
  Dragon: [
    ['flame', paths.helix, 24],
    ['claw', paths.slash, 3],
  ],
  Dark: [
    ['moon', paths.helix, 8],
    ['moon', paths.slash, 3],
  ],
  Steel: [
    ['cog', paths.beam, 6],
    ['cog', paths.burst, 6],
  ],
  Fairy: [
    ['star', paths.swirl, 14],
    ['heart', paths.burst, 7],
  ],
}

export function travelSpray(element: ElementName): Spray {
  const [stamp, path, count] = ATTACKS[element][0]
  return { stamp, path, count, tint: element, life: 0.55 }
}

export function impactSpray(element: ElementName): Spray {
  const [stamp, path, count] = ATTACKS[element][1]
  return { stamp, path, count, tint: element, life: 0.5, zoom: 2 }
}

export const SPARKS: Spray = {
  stamp: 'star',
  tint: 'Electric',
  path: paths.burst,
  count: 8,
  life: 1,
}
export const SMOKE: Spray = { stamp: 'puff', tint: 'Steel', path: paths.burst, count: 10, life: 1 }
export const GLITTER: Spray = {
  stamp: 'sparkle',
  tint: 'Electric',
  path: paths.gather,
  count: 10,
  life: 1,
}
export const CLICK: Spray = {
  stamp: 'star',
  tint: 'Electric',
  path: paths.fountain,
  count: 3,
  life: 1,
}

export const AURAS: ReadonlyMap<string, Spray> = new Map<string, Spray>([
  ['heal', { stamp: 'sparkle', tint: 'Grass', path: paths.rise, count: 12, life: 0.5, zoom: 2 }],
  ['rise', { stamp: 'up', tint: 'Fire', path: paths.rise, count: 8, life: 0.5, zoom: 2 }],
  ['fall', { stamp: 'down', tint: 'Water', path: paths.sink, count: 8, life: 0.5, zoom: 2 }],
  ['protect', { stamp: 'sparkle', tint: 'Ice', path: paths.encircle, count: 18, life: 1, zoom: 2 }],
  ['burn', { stamp: 'flame', tint: 'Fire', path: paths.rise, count: 10, life: 0.5 }],
  ['poison', { stamp: 'bubble', tint: 'Poison', path: paths.rise, count: 10, life: 0.5 }],
  [
    'paralysis',
    { stamp: 'bolt', tint: 'Electric', path: paths.pummel, count: 8, life: 0.3, zoom: 2 },
  ],
  ['sleep', { stamp: 'snore', tint: 'Flying', path: paths.drift, count: 3, life: 0.7 }],
  ['freeze', { stamp: 'shard', tint: 'Ice', path: paths.pummel, count: 7, life: 0.8, zoom: 2 }],
  ['confusion', { stamp: 'star', tint: 'Electric', path: paths.halo, count: 4, life: 1 }],
])
