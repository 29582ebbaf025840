import type { World } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messageOf } from '../notices.ts'
import type { PlaySession } from '../play/play-session.ts'
import { CellTab } from './cell-tab.tsx'
import { ChangeTab } from './change-tab.tsx'
import { FlagsTab } from './flags-tab.tsx'
import type { Past } from './past.ts'
import { ScheduleTab } from './schedule-tab.tsx'

export interface PanelProps {
  readonly session: PlaySession
  readonly past: Past
  onClose(): void
}

export interface TabProps {
  readonly session: PlaySession
  /** Changes the game as a command would, and shows `done` or else what went wrong. */
  change(done: string, how: (world: World) => void): void
}

const TABS = { Cell: CellTab, Flags: FlagsTab, Change: ChangeTab, Schedule: ScheduleTab }

export function InspectorPanel({ session, past, onClose }: PanelProps): JSX.Element {
  const [name, setName] = useState<keyof typeof TABS>('Cell')
  const [outcome, setOutcome] = useState({ text: '', failed: false })
  const Tab = TABS[name]
  const behind = Math.max(0, past.saves.value.length - 1)

  function tell(done: string, work: Promise<void>): void {
    work.then(
      () => setOutcome({ text: done, failed: false }),
      (error) => setOutcome({ text: messageOf(error), failed: true }),
    )
  }

  return (
    <aside class="inspector" aria-label="Inspector">
      <header>
        <h2>Inspector</h2>
        <button
          type="button"
          disabled={behind === 0}
          title="Takes back the last command"
          onClick={() => tell('', past.rewind())}
        >
          Rewind <small>{behind}</small>
        </button>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      <nav>
        {(Object.keys(TABS) as (keyof typeof TABS)[]).map((tab) => (
          <button key={tab} type="button" aria-pressed={tab === name} onClick={() => setName(tab)}>
            {tab}
          </button>
        ))}
      </nav>
      <div class="inspector-body">
        <Tab session={session} change={(done, how) => tell(done, session.act(how))} />
      </div>
      <output class={outcome.failed ? 'failed' : undefined}>{outcome.text}</output>
    </aside>
  )
}
