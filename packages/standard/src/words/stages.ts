import { type EventOf, isCarried, isSame, lookUp, type Sentences, sameFor } from './sentence.ts'

export function stage({ who, amount, up, because }: EventOf<'stage'>): string {
  if (amount === 0) return `{who}'s {stat} is as ${up ? 'high' : 'low'} as it can be.`
  const size = Math.abs(amount)
  const by = size === 1 ? 'by a stage' : `by ${size} stages`
  if (!isCarried(because) && because?.name !== 'Sticky Web')
    return `{who}'s {stat} goes ${up ? 'up' : 'down'} ${by}.`
  const whose = isSame(because?.holder, who) ? 'its' : "{who}'s"
  return `{ownedCause} ${up ? 'raises' : 'lowers'} ${whose} {stat} ${by}.`
}

const SET: Sentences = {
  ...sameFor(['Haze', 'Clear Smog'], "{who}'s stats are back where they began."),
  'Psych Up': "{who} copies its foe's stat stages.",
  'Topsy-Turvy': "{who}'s stat stages are turned upside down.",
  'Heart Swap': "{who} takes on its foe's stat stages.",
  'Power Swap': "{who} takes on its foe's stages of Attack and Sp. Atk.",
  'Guard Swap': "{who} takes on its foe's stages of Defense and Sp. Def.",
  'Spectral Thief': '{who} is robbed of its raised stats.',
  ...sameFor(['White Herb', 'Fling'], "{who}'s lowered stats are restored."),
}

export function stagesSet({ because }: EventOf<'stagesSet'>): string {
  return lookUp(SET, because?.name) ?? "{who}'s stat stages are changed."
}
