// The dialogue says the same in words, so a screen reader is spared these.
import type { Journal } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { PixelArt } from '../ui/pixel-art.tsx'
import { emblemOf } from './emblem.ts'

type Quest = NonNullable<Journal['quests']>[number]

const TICK = 'M1 4h1v1h1v1h1V5h1V4h1V3h1V2h1v2H7v1H6v1H5v1H4v1H3V7H2V6H1z'
const ALERT = 'M3.5 1h2v4h-2zM3.5 6h2v2h-2z'

export function QuestNews({ quest, isDone }: { quest: Quest; isDone: boolean }): JSX.Element {
  return (
    <div class={`panel news ${isDone ? 'done' : ''}`} aria-hidden="true">
      <svg class="mark" viewBox="0 0 9 9" shape-rendering="crispEdges" aria-hidden="true">
        <path d={isDone ? TICK : ALERT} fill="var(--ink)" />
      </svg>
      <div>
        <bdi class="headline">{quest.title}</bdi>
        {quest.done === isDone && <small>{quest.text}</small>}
      </div>
    </div>
  )
}

export function BadgeNews({
  name,
  element = 'Normal',
}: {
  name: string
  element?: string
}): JSX.Element {
  return (
    <div class={`panel news type-${element.toLowerCase()}`} aria-hidden="true">
      <PixelArt class="emblem" picture={emblemOf(name, element)} />
      <div>
        <small>Badge earned</small>
        <bdi class="headline">{name}</bdi>
      </div>
    </div>
  )
}
