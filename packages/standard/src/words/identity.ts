// Changes to what a Pokémon is and holds.
import { type EventOf, isCarried, lookUp, type Sentences, sameFor } from './sentence.ts'

const TAKEN: Sentences = {
  'Air Balloon': "{who}'s Air Balloon bursts.",
  'Knock Off': "{who}'s {item} is knocked away.",
  Incinerate: "{who}'s {item} goes up in flames.",
  'Corrosive Gas': "{who}'s {item} is eaten away.",
  ...sameFor(['Bug Bite', 'Pluck'], "{who}'s {item} is snatched and eaten."),
  ...sameFor(['Thief', 'Covet'], '{who} is robbed of its {item}.'),
  ...sameFor(['Magician', 'Pickpocket'], '{who} is robbed of its {item} by {cause}.'),
  ...sameFor(['Trick', 'Switcheroo', 'Bestow', 'Sticky Barb'], '{who} parts with its {item}.'),
}

const USED: Sentences = {
  'Focus Sash': "{who}'s Focus Sash tears, and leaves it standing.",
  'Power Herb': "{who}'s Power Herb spares it the wait.",
  'Red Card': '{who} shows its attacker a Red Card.',
  ...sameFor(['Eject Button', 'Eject Pack'], "{who}'s {item} goes off, and it must leave."),
}

export function itemLost({ how, because }: EventOf<'itemLost'>): string {
  if (how === 'eaten') return '{who} eats its {item}.'
  if (how === 'taken') return lookUp(TAKEN, because?.name) ?? '{who} loses its {item}.'
  if (because?.name === 'Fling') return '{who} has thrown its {item} away.'
  return lookUp(USED, because?.name) ?? '{who} uses up its {item}.'
}

export function itemGained({ because }: EventOf<'itemGained'>): string {
  const isFound = because?.name === 'Harvest' || because?.name === 'Pickup'
  return `{who} now holds the {item}${isFound ? ', thanks to {cause}' : ''}.`
}

export function typesChanged({ types, because }: EventOf<'typesChanged'>): string {
  if (types.every((type) => type === 'Typeless')) return '{who} is left with no type.'
  return `{who}'s type is now {types}${isCarried(because) ? ', through {cause}' : ''}.`
}

const FORMS: Sentences = {
  Disguise: "{who}'s Disguise takes the hit, and collapses.",
  'Hunger Switch': "{who}'s mood swings. It is now {form}.",
}

export function formChanged({ because, form }: EventOf<'formChanged'>): string {
  if (form === 'Eiscue-Noice') return "{who}'s Ice Face takes the hit, and shatters."
  const usual = `{who} takes the form {form}${isCarried(because) ? ', through {cause}' : ''}.`
  return lookUp(FORMS, because?.name) ?? usual
}
