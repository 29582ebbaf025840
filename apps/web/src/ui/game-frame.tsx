import type { PokemonView } from '@tallgrass/engine'
import type { ComponentChildren, JSX } from 'preact'
import { stage } from '../media.ts'
import type { Presenter } from '../play/presenter.ts'
import { describeSurroundings } from '../play/surroundings.ts'
import { BattlePlates } from './battle-plates.tsx'
import { Dialogue } from './dialogue.tsx'
import { PokemonPicture } from './pictures.tsx'
import { JournalPanel, TrainerPanel } from './trainer-panel.tsx'

interface FrameProps {
  presenter: Presenter
  /** Beside the dialogue. */
  choices?: ComponentChildren
  /** Under the trainer's panel. */
  controls?: ComponentChildren
  /** In the top right corner. */
  corner?: ComponentChildren
  /** Over the stage. */
  children?: ComponentChildren
  onStageClick?(event: MouseEvent): void
}

function Evolution({ from, to }: { from: PokemonView; to: PokemonView }): JSX.Element {
  return (
    <div class="evolution">
      <div class="before">
        <PokemonPicture species={from.species} large />
      </div>
      <div class="after">
        <PokemonPicture species={to.species} large />
      </div>
    </div>
  )
}

/** The dialogue moves to the top when it would cover the trainer. */
function trainerIsLow({ view }: Presenter): boolean {
  const { free } = stage.layout.value
  const point = view.value.area && stage.overworld?.pointOf(view.value.trainer)
  return point !== undefined && point.y > free.y + free.height * 0.62
}

/** Everything around the stage that playing and watching have in common. */
export function GameFrame({
  presenter,
  choices,
  controls,
  corner,
  children,
  onStageClick,
}: FrameProps): JSX.Element {
  const { area, journal, trainer: walker } = presenter.view.value
  const { trainer, battle } = presenter.status.value
  const evolution = presenter.evolution.value
  const mode = battle ? 'in-battle' : area ? 'on-map' : 'in-opening'
  const sided = area !== undefined && !journal
  const high = mode === 'on-map' && trainerIsLow(presenter)
  return (
    <main class={`game ${mode} ${sided ? 'sided' : 'full'}`}>
      <h1 class="sr-only">Tallgrass</h1>
      {/* biome-ignore lint/a11y: the pad and the map dialog do by keyboard what a click here does */}
      <div class="field" ref={stage.frameBy} onClick={onStageClick}>
        {evolution && <Evolution {...evolution} />}
        {children}
      </div>
      {battle && <BattlePlates battle={battle} />}
      <div class={`dock ${high ? 'high' : ''}`}>
        <Dialogue transcript={presenter.transcript} standing={mode === 'in-opening'} />
        {choices}
      </div>
      <div class="side">
        {sided && <TrainerPanel trainer={trainer} place={area.name} />}
        {area && journal && !battle && (
          <JournalPanel trainer={trainer} place={area.name} journal={journal} />
        )}
        {controls}
      </div>
      <div class="corner">{corner}</div>
      <p class="sr-only" role="status" aria-label="Surroundings">
        {area && !battle && describeSurroundings(area, walker)}
      </p>
    </main>
  )
}
