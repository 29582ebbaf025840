import type { ComponentChildren, JSX } from 'preact'
import { BattleButtons } from '../battle/corner.tsx'
import { BattleHud } from '../battle/hud.tsx'
import { HeadsUp } from '../hud/heads-up.tsx'
import { Surroundings } from '../hud/surroundings.tsx'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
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
  return (
    <main class={`game ${mode}`}>
      <h1 class="sr-only">{document.title}</h1>
      {/* biome-ignore lint/a11y: the pad and the map dialog do by keyboard what a click here does */}
      <div class="field" ref={stage.frameBy} onClick={onStageClick}>
        {children}
      </div>
      {battle && <BattleHud battle={battle} presenter={presenter} />}
      <Dock>
        <Dialogue
          transcript={presenter.transcript}
          standing={mode === 'in-opening'}
          keepsWhole={mode === 'in-battle'}
          onNext={presenter.reader?.isAwaited.value ? () => presenter.skip(false) : undefined}
        />
        {choices}
        {tips}
        {presenter.moments.banner.value}
      </Dock>
      <HeadsUp presenter={presenter}>{controls}</HeadsUp>
      <div class="corner">
        {battle && <BattleButtons battle={battle} presenter={presenter} />}
        {corner}
      </div>
      {screen}
      {presenter.moments.overlay.value}
      <Surroundings presenter={presenter} />
    </main>
  )
}
