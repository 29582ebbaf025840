import { signal } from '@preact/signals'
import type { GameEvent, View } from '@tallgrass/engine'
import { audio, stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { BadgeNews, QuestNews } from './banners.tsx'
import { Credits, rollTime } from './credits.tsx'
import './moments.css'

type Moment = Extract<GameEvent, { type: 'questChanged' | 'badgeEarned' | 'credits' }>

/** Real time, since a banner holds nothing up and is there to be read. */
const BANNER_MS = 4500
/** So that the next banner does not take its place at once. */
const BADGE_MS = 1600

async function rollCredits(
  presenter: Presenter,
  event: Moment & { type: 'credits' },
  after: View,
): Promise<void> {
  const { moment, transcript, directions } = presenter
  const progress = signal(0)
  transcript.clear()
  audio.music(
    directions.craft.value.music === 'none'
      ? undefined
      : (directions.craft.value.music ?? 'credits'),
  )
  moment.value = <Credits {...event} party={after.trainer.party} progress={progress} />
  await stage.timeline.animate(rollTime(event.lines), (share) => {
    progress.value = share
  })
  moment.value = undefined
  directions.playTune()
}

export async function playMoment(presenter: Presenter, event: Moment, after: View): Promise<void> {
  if (event.type === 'credits') return rollCredits(presenter, event, after)
  const { moment } = presenter
  const { quests = [], badges = [] } = after.journal ?? {}
  const quest = event.type === 'questChanged' && quests.find(({ id }) => id === event.quest)
  const banner =
    event.type === 'badgeEarned' ? (
      <BadgeNews
        name={event.name}
        element={badges.find(({ name }) => name === event.name)?.element}
      />
    ) : (
      quest && <QuestNews key={event.stage} quest={quest} isDone={event.done} />
    )
  moment.value = banner
  setTimeout(() => {
    if (moment.value === banner) moment.value = undefined
  }, BANNER_MS)
  if (event.type === 'badgeEarned') await stage.timeline.wait(BADGE_MS)
}
