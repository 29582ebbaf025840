import type { Cell } from '@tallgrass/areas'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { standardScreen } from '../play/standard-screen.ts'
import { describeSurroundings } from '../play/surroundings.ts'
import { BattlePlates } from './battle-plates.tsx'
import { CeremonyView } from './ceremony.tsx'
import { Dialogue } from './dialogue.tsx'
import { Dock } from './dock.tsx'
import { JournalPanel, TrainerPanel } from './trainer-panel.tsx'

interface FrameProps {
  presenter: Presenter
  /** Beside the dialogue. */
  choices?: ComponentChildren
  /** Under the trainer's panel. */
  controls?: ComponentChildren
  /** In the top right corner. */
  corner?: ComponentChildren
  /** In place of everything else. */
  screen?: ComponentChildren
  /** Over the stage. */
  children?: ComponentChildren
  onStageClick?(event: MouseEvent): void
}

/** How near to a panel, in stage pixels, the trainer may come before it turns see-through. */
const ELBOW_ROOM = 20

/** The dialogue moves to the top when it would cover the trainer. */
function isLow(point: Cell): boolean {
  const { free } = stage.layout.value
  return point.y > free.y + free.height * 0.62
}

/** Near an area's edge the camera stops, and the trainer can walk behind the panels. */
function fadePanelsOver(side: HTMLElement | null, point: Cell | undefined): void {
  const { css } = stage.scale
  for (const panel of side?.querySelectorAll('.journal-panel, .pad, .actions') ?? []) {
    const { left, right, top, bottom } = panel.getBoundingClientRect()
    const within = (at: number, from: number, to: number): boolean =>
      at > from / css - ELBOW_ROOM && at < to / css + ELBOW_ROOM
    panel.classList.toggle(
      'see-through',
      !!point && within(point.x, left, right) && within(point.y, top, bottom),
    )
  }
}

/** Everything around the stage that playing and watching have in common. */
export function GameFrame({
  presenter,
  choices,
  controls,
  corner,
  screen,
  children,
  onStageClick,
}: FrameProps): JSX.Element {
  const { area, journal, trainer: walker } = presenter.view.value
  const { trainer, battle } = presenter.status.value
  const ceremony = presenter.ceremony.value
  const mode = battle ? 'in-battle' : area ? 'on-map' : 'in-opening'
  const sided = area !== undefined && !journal
  const point = mode === 'on-map' ? stage.overworld?.pointOf(walker) : undefined
  const high = point && stage.overworld && isLow(stage.overworld.focus)
  const { camera, shade } = presenter.directions.craft.value
  const standard = battle?.effects && standardScreen.value
  const side = useRef<HTMLDivElement>(null)
  useEffect(() => fadePanelsOver(side.current, journal && point))
  return (
    <main class={`game ${mode} ${sided ? 'sided' : 'full'} ${standard ? 'standard' : ''}`}>
      <h1 class="sr-only">{document.title}</h1>
      {/* biome-ignore lint/a11y: the pad and the map dialog do by keyboard what a click here does */}
      <div class="field" ref={stage.frameBy} onClick={onStageClick}>
        {ceremony && <CeremonyView ceremony={ceremony} party={trainer.party} />}
        {children}
      </div>
      {standard && <standard.Field battle={battle} presenter={presenter} />}
      {battle && !standard && <BattlePlates battle={battle} />}
      <Dock high={high}>
        <Dialogue transcript={presenter.transcript} standing={mode === 'in-opening'} />
        {choices}
        {presenter.moment.value}
        {standard && <standard.MoveNote prompt={presenter.prompt.value} />}
      </Dock>
      <div class="side" ref={side}>
        {sided && <TrainerPanel trainer={trainer} place={area.name} />}
        {area && journal && !battle && !camera && !shade && (
          <JournalPanel trainer={trainer} place={area.name} journal={journal} />
        )}
        {controls}
      </div>
      <div class="corner">
        {standard && <standard.Details battle={battle} presenter={presenter} />}
        {corner}
      </div>
      {screen}
      <p class="sr-only" role="status" aria-label="Surroundings">
        {area && !battle && describeSurroundings(area, walker)}
      </p>
    </main>
  )
}
