import type { AilmentName } from '@tallgrass/dex'
import { type EventOf, isCarried } from './sentence.ts'

const AILMENTS: Readonly<Record<AilmentName, readonly [begins: string, ends: string]>> = {
  burn: ['{who} is left with a burn', '{who} is rid of its burn'],
  poison: ['{who} is left poisoned', '{who} is rid of the poison'],
  toxic: ['{who} is left with a poison that will worsen', '{who} is rid of the poison'],
  paralysis: ['{who} goes numb with paralysis', '{who} is rid of its paralysis'],
  sleep: ['{who} drops off to sleep', '{who} is awake again'],
  freeze: ['{who} is locked in ice', '{who} is free of the ice'],
}

export function ailed({ ailment, because }: EventOf<'ailed'>): string {
  const isPlain = !because || because.kind === 'move' || because.name === 'Yawn'
  return `${AILMENTS[ailment][0]}${isPlain ? '' : ', because of {cause}'}.`
}

export function cured({ ailment, because }: EventOf<'cured'>): string {
  return `${AILMENTS[ailment][1]}${isCarried(because) ? ', thanks to {cause}' : ''}.`
}
