// What becomes of a move.
import { type EventOf, isCarried, lookUp, type Sentences, sameFor } from './sentence.ts'

const STOPPED: Sentences = {
  'open ground': '',
  sleep: '{who} sleeps on.',
  freeze: '{who} is still locked in ice.',
  paralysis: '{who} is too numb to move.',
  flinch: '{who} flinches, and loses its go.',
  // The hit that it gave itself has been told.
  confusion: '',
  Attract: '{who} is too smitten to move.',
  recharge: '{who} needs this turn to recover.',
  Truant: '{who} takes the turn off, true to its Truant.',
  Taunt: '{who} is too riled by the taunt to use {move}.',
  Disable: '{who} tries {move}, but it is disabled.',
  Imprison: '{who} tries {move}, but Imprison has sealed it.',
  Gravity: '{who} is too heavy to use {move}.',
  'Heal Block': '{who} tries {move}, but is barred from healing.',
  'Throat Chop': '{who} has no voice for {move}.',
  'Sky Drop': '{who} is held in the air, and can do nothing.',
  'choice lock': '{who} is locked into another move than {move}.',
  'heavy rain': 'The downpour puts {move} out.',
  'harsh sun': 'The heat dries {move} up.',
  Powder: '{move} goes up with the powder.',
  Bide: '',
}

/** When the move itself is the cause, and it is not for lack of PP. */
const SPOILED: Sentences = {
  'Focus Punch': '{who} has been distracted, and its Focus Punch is spoiled.',
  Bide: '{who} goes on biding its time.',
}

export function stopped({ because }: EventOf<'stopped'>): string {
  if (because?.kind === 'move')
    return lookUp(SPOILED, because.name) ?? '{who} has no PP for {move}.'
  return lookUp(STOPPED, because?.name) ?? '{who} is kept from using {move} by {cause}.'
}

const CHARGING: Sentences = {
  Fly: '{who} climbs high out of reach.',
  Bounce: '{who} leaps high out of reach.',
  Dig: '{who} tunnels out of sight.',
  Dive: '{who} slips under the water.',
  'Sky Drop': '{who} carries its foe high into the air.',
  ...sameFor(['Phantom Force', 'Shadow Force'], '{who} melts into the shadows.'),
  ...sameFor(['Solar Beam', 'Solar Blade'], '{who} soaks up the light.'),
}

export function charging({ move }: EventOf<'charging'>): string {
  return lookUp(CHARGING, move) ?? '{who} gathers its strength for {move}.'
}

const BLOCKED: Sentences = {
  Protect: '{who} is safe behind its guard.',
  'Psychic Terrain': 'Psychic Terrain shields {who} from so quick a move.',
  Ingrain: '{who} is rooted to the spot.',
  ...sameFor(['sun', 'harsh sun'], 'The sun keeps {who} from freezing.'),
  // The move has been sent back, and told of then.
  ...sameFor(['Magic Bounce', 'Magic Coat'], ''),
}

export function blocked({ because }: EventOf<'blocked'>): string {
  const usual = isCarried(because) ? '{who} is protected by {cause}.' : '{effect} protects {who}.'
  return because ? (lookUp(BLOCKED, because.name) ?? usual) : '{who} is protected.'
}

export function struck({ effectiveness, critical }: EventOf<'struck'>): string {
  if (effectiveness === 1) return critical ? 'The hit is critical!' : ''
  if (effectiveness > 1)
    return critical ? 'The hit is critical, and finds a weakness!' : 'The hit finds a weakness!'
  return critical ? 'The hit is critical, though {who} resists it.' : '{who} resists the hit.'
}
