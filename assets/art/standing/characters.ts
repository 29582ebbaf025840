import type { ARMS, BUILDS } from './bodies.ts'
import type { EXPRESSIONS, FACE_EXTRAS, HAIR, HATS } from './heads.ts'
import type { BACKS, OUTFITS } from './outfits.ts'
import type { PROPS } from './props.ts'

/** How a person stands. Their colours are those of their map figure. */
export interface Character {
  readonly body: readonly [
    keyof typeof BUILDS,
    keyof typeof OUTFITS,
    sleeve: 'none' | 'short' | 'long',
  ]
  readonly head: readonly [keyof typeof EXPRESSIONS, keyof typeof HAIR, (keyof typeof HATS)?]
  /** The arm on the left of the picture, which holds the prop, and then the other. */
  readonly arms: readonly [keyof typeof ARMS, keyof typeof ARMS, (keyof typeof PROPS)?]
  readonly feet: readonly [stance: number, shoes: string, cut?: 'shorts' | 'boots']
  readonly face?: keyof typeof FACE_EXTRAS
  readonly back?: readonly (keyof typeof BACKS)[]
}

export const CHARACTERS: Readonly<Record<string, Character>> = {
  player: {
    body: ['youth', 'jacket', 'short'],
    head: ['bright', 'short', 'cap'],
    arms: ['offer', 'hip', 'ball'],
    feet: [6, 'r'],
    back: ['pack'],
  },
  professor: {
    body: ['tall', 'coat', 'long'],
    head: ['kind', 'swept'],
    arms: ['offer', 'lap', 'ball'],
    feet: [4, 'o'],
    face: 'beard',
  },
  rival: {
    body: ['youth', 'jacket', 'long'],
    head: ['smug', 'spiky'],
    arms: ['raise', 'hip', 'ball'],
    feet: [7, 'd', 'boots'],
  },
  boy: {
    body: ['child', 'shirt', 'short'],
    head: ['bright', 'short', 'cap'],
    arms: ['raise', 'hip'],
    feet: [5, 'r', 'shorts'],
  },
  girl: {
    body: ['child', 'dress', 'short'],
    head: ['sweet', 'fringe'],
    arms: ['raise', 'down'],
    feet: [3, 'r'],
    back: ['tails'],
  },
  hiker: {
    body: ['stout', 'uniform', 'short'],
    head: ['kind', 'short', 'brimmed'],
    arms: ['hold', 'hip', 'stick'],
    feet: [6, 'o', 'boots'],
    face: 'beard',
    back: ['pack'],
  },
  fisher: {
    body: ['stout', 'jacket', 'long'],
    head: ['stern', 'short', 'brimmed'],
    arms: ['hold', 'down', 'rod'],
    feet: [6, 'm', 'boots'],
  },
  officer: {
    body: ['tall', 'uniform', 'long'],
    head: ['stern', 'short', 'peaked'],
    arms: ['salute', 'down'],
    feet: [3.5, 'd'],
  },
  grunt: {
    body: ['tall', 'shirt', 'long'],
    head: ['smug', 'fringe', 'cap'],
    arms: ['offer', 'hip', 'ball'],
    feet: [7, 'r', 'boots'],
  },
  cyclist: {
    body: ['slim', 'shirt', 'short'],
    head: ['bright', 'fringe', 'band'],
    arms: ['raise', 'hip'],
    feet: [6, 'w', 'shorts'],
    back: ['tails'],
  },
  nurse: {
    body: ['slim', 'dress', 'short'],
    head: ['sweet', 'parted', 'nurse'],
    arms: ['lap', 'lap'],
    feet: [2.6, 'w'],
    back: ['tails'],
  },
  clerk: {
    body: ['tall', 'apron', 'short'],
    head: ['bright', 'short'],
    arms: ['offer', 'down', 'parcel'],
    feet: [4, 'o'],
  },
  granny: {
    body: ['child', 'gown', 'long'],
    head: ['kind', 'swept', 'bun'],
    arms: ['hold', 'lap', 'stick'],
    feet: [3, 'o'],
  },
  scientist: {
    body: ['tall', 'coat', 'long'],
    head: ['bright', 'swept'],
    arms: ['offer', 'hip', 'flask'],
    feet: [4, 'd'],
    face: 'glasses',
  },
  ranger: {
    body: ['tall', 'uniform', 'short'],
    head: ['bright', 'short', 'brimmed'],
    arms: ['hip', 'hip'],
    feet: [6, 'o', 'boots'],
  },
  swimmer: {
    body: ['tall', 'bare', 'none'],
    head: ['bright', 'short', 'band'],
    arms: ['salute', 'hip'],
    feet: [6, 'S', 'shorts'],
  },
  'leader-1': {
    body: ['slim', 'dress', 'short'],
    head: ['sweet', 'fringe', 'feelers'],
    arms: ['hold', 'hip', 'net'],
    feet: [4, 'l', 'boots'],
    back: ['mane'],
  },
  'leader-2': {
    body: ['tall', 'coat', 'long'],
    head: ['smug', 'parted', 'peaked'],
    arms: ['hold', 'hip', 'anchor'],
    feet: [6, 'd', 'boots'],
    back: ['mane'],
  },
  'leader-3': {
    body: ['slim', 'jacket', 'none'],
    head: ['fierce', 'spiky', 'goggles'],
    arms: ['offer', 'hip', 'flame'],
    feet: [8, 'r', 'boots'],
  },
  'leader-4': {
    body: ['slim', 'gown', 'long'],
    head: ['calm', 'parted', 'tiara'],
    arms: ['hold', 'chest', 'wand'],
    feet: [3, 'w'],
    back: ['mane'],
  },
  champion: {
    body: ['slim', 'uniform', 'long'],
    head: ['fierce', 'parted'],
    arms: ['raise', 'hip', 'ball'],
    feet: [6, 'w', 'boots'],
    back: ['cape', 'mane'],
  },
}
