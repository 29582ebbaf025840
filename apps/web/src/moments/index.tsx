import type { Signal } from '@preact/signals'
import type { GameEvent, View } from '@tallgrass/engine'
import type { PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren } from 'preact'
import { stage } from '../media.ts'
import type { Rest } from '../play/map-director.ts'
import type { Presenter } from '../play/presenter.ts'
import { badgeAward } from './badge.tsx'
import { credits } from './credits.tsx'
import { evolution } from './evolution.tsx'
import { gift } from './gift.tsx'
import { hallOfFame } from './hall-of-fame.tsx'
import { hatching } from './hatching.tsx'
import { LevelUps, type Rise } from './level-ups.tsx'
import { perform } from './perform.tsx'
import { QuestBanner } from './quest-banner.tsx'
import { Toasts } from './toasts.ts'
import { versus } from './versus.tsx'
import './banners.css'
import './theatre.css'

const GLANCE_MS = 1400

const toastsAt = new WeakMap<Signal<ComponentChildren>, Toasts>()

function showForAWhile(
  { directions }: Presenter,
  place: Signal<ComponentChildren>,
  news: ComponentChildren,
): void {
  const toasts = toastsAt.get(place) ?? new Toasts(place, directions.isFaded)
  toastsAt.set(place, toasts)
  toasts.add(news)
}

/**
 * In a battle the card stays until that closes, and on the map while play goes on. Before a menu,
 * it gets a glance and then goes.
 */
export async function showRises(presenter: Presenter, rises: Rise[]): Promise<void> {
  const { moments, game, status } = presenter
  if (status.value.battle) {
    moments.overlay.value = <LevelUps rises={rises} />
    return
  }
  showForAWhile(presenter, moments.overlay, <LevelUps rises={rises} />)
  if (game.prompt().kind !== 'map') await stage.timeline.wait(GLANCE_MS)
}

export function welcome(presenter: Presenter, pokemon: PokemonView): Promise<void> {
  return perform(presenter, gift(pokemon))
}

/** `awaited` names the badges that the view has already, and that are yet to be shown. */
export function awardBadge(
  presenter: Presenter,
  name: string,
  { journal }: View,
  awaited: readonly string[],
): Promise<void> {
  const listed = (journal?.badges ?? []).map((badge) => ({
    ...badge,
    earned: badge.earned && !awaited.includes(badge.name),
  }))
  const won = listed.find((it) => it.name === name) ?? { name, element: 'Normal', earned: true }
  return perform(presenter, badgeAward(won, listed.includes(won) ? listed : [...listed, won]))
}

export async function playMoment(
  presenter: Presenter,
  event: GameEvent,
  { events, after }: Rest,
): Promise<void> {
  const { directions, moments, transcript } = presenter
  switch (event.type) {
    case 'battleStarted': {
      const sent = events.flatMap((it) => (it.type === 'sentOut' && it.side === 1 ? it : []))
      return perform(presenter, versus(event.battle, sent[0]?.pokemon, moments.gymType))
    }
    case 'questChanged': {
      const quest = after.journal?.quests?.find(({ id }) => id === event.quest)
      const banner = quest && <QuestBanner key={event.stage} quest={quest} isDone={event.done} />
      return banner && showForAWhile(presenter, moments.banner, banner)
    }
    case 'evolved':
      await perform(presenter, evolution(event.from, event.to))
      break
    case 'hatched':
      await perform(presenter, hatching(event.pokemon))
      break
    case 'won':
      await perform(presenter, hallOfFame(after.trainer))
      if (events[0]?.type === 'credits') return
      break
    case 'credits': {
      const { music = 'credits' } = directions.craft.value
      transcript.clear()
      await perform(presenter, credits(event, after.trainer, music === 'none' ? undefined : music))
    }
  }
  directions.playTune()
}
