import type { ComponentChildren, JSX } from 'preact'
import { HeadsUp } from '../hud/heads-up.tsx'
import { Surroundings } from '../hud/surroundings.tsx'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { standardScreen } from '../play/standard-screen.ts'
import { BattlePlates } from './battle-plates.tsx'
import { Dialogue } from './dialogue.tsx'
import { Dock } from './dock.tsx'

interface FrameProps {
  presenter: Presenter
  /** Beside the dialogue. */
  choices?: ComponentChildren
  /** In the heads-up display. */
  controls?: ComponentChildren
  /** Above the dialogue. */
  tips?: ComponentChildren
  /** In the top right corner. */
  corner?: ComponentChildren
  /** In place of everything else. */
  screen?: ComponentChildren
  /** Over the stage. */
  children?: ComponentChildren
  onStageClick?(event: MouseEvent): void
}

/** Everything around the stage that playing and watching have in common. */
export function GameFrame({
  presenter,
  choices,
  controls,
  tips,
  corner,
  screen,
  children,
  onStageClick,
}: FrameProps): JSX.Element {
  const { area } = presenter.view.value
  const { battle } = presenter.status.value
  const mode = battle ? 'in-battle' : area ? 'on-map' : 'in-opening'
  const standard = battle?.effects && standardScreen.value
  return (
    <main class={`game ${mode} ${standard ? 'standard' : ''}`}>
      <h1 class="sr-only">{document.title}</h1>
      {/* biome-ignore lint/a11y: the pad and the map dialog do by keyboard what a click here does */}
      <div class="field" ref={stage.frameBy} onClick={onStageClick}>
        {children}
      </div>
      {standard && <standard.Field battle={battle} presenter={presenter} />}
      {battle && !standard && <BattlePlates battle={battle} />}
      <Dock>
        <Dialogue
          transcript={presenter.transcript}
          standing={mode === 'in-opening'}
          onNext={presenter.reader?.isAwaited.value ? () => presenter.skip(false) : undefined}
        />
        {choices}
        {tips}
        {presenter.moments.banner.value}
        {standard && <standard.MoveNote prompt={presenter.prompt.value} />}
      </Dock>
      <HeadsUp presenter={presenter}>{controls}</HeadsUp>
      <div class="corner">
        {standard && <standard.Details battle={battle} presenter={presenter} />}
        {corner}
      </div>
      {screen}
      {presenter.moments.overlay.value}
      <Surroundings presenter={presenter} />
    </main>
  )
}
