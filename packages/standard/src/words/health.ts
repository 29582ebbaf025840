// HP lost and regained.
import { type EventOf, isSame, lookUp, type Sentences, sameFor } from './sentence.ts'

/** By causes other than a move. */
const DAMAGED: Sentences = {
  burn: '{who} loses {share} to its burn.',
  ...sameFor(['poison', 'toxic'], '{who} loses {share} to poison.'),
  recoil: '{who} loses {share} in recoil.',
  crash: '{who} pays for its effort with {share}.',
  sandstorm: '{who} loses {share} to the sandstorm.',
  hail: '{who} loses {share} to the hail.',
  bound: '{who} is squeezed, and loses {share}.',
  Curse: '{who} loses {share} to the curse.',
  Nightmare: '{who} loses {share} to its nightmare.',
  Powder: 'The powder on {who} catches fire, and takes {share}.',
  'Perish Song': "{who}'s time is up.",
  'Destiny Bond': 'Destiny Bond drags {who} down as well.',
  'Life Orb': '{who} loses {share} to its Life Orb.',
  Disguise: '{who} loses {share} with its Disguise.',
}

export function damaged({ who, because }: EventOf<'damaged'>): string {
  if (!because) return '{who} loses {share}.'
  if (because.kind !== 'move')
    return lookUp(DAMAGED, because.name) ?? '{who} loses {share} to {cause}.'
  if (because.name === 'confusion') return '{who} hits itself by mistake, and loses {share}.'
  return isSame(because.holder, who) ? '{who} gives up {share}.' : '{who} loses {share}.'
}

const HEALED: Sentences = {
  drain: '{who} draws back {share}.',
  Ingrain: '{who} regains {share} through its roots.',
  Wish: 'The wish is granted, and {who} regains {share}.',
}

export function healed({ because }: EventOf<'healed'>): string {
  if (!because || because.kind === 'move') return '{who} regains {share}.'
  return lookUp(HEALED, because.name) ?? '{who} regains {share} from {cause}.'
}
