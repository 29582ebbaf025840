import type { JSX } from 'preact'
import type { App } from '../app.ts'
import { exportReplay } from '../files/export-game.ts'
import type { PlaySession } from '../play/play-session.ts'
import { GILDED } from '../stage/lettering.ts'
import { Button } from './button.tsx'
import { Logo } from './logo.tsx'
import { PokemonPicture } from './pictures.tsx'
import { useFirstFocus } from './widgets.tsx'
import './game-over.css'

const PARTY_SHOWN = 12

export function GameOver({ app, session }: { app: App; session: PlaySession }): JSX.Element {
  const { trainer } = session.presenter.view.value
  return (
    <section
      class="panel game-over"
      data-menu
      aria-label="Game over"
      ref={useFirstFocus<HTMLElement>()}
    >
      <h2>
        <Logo text="Game over" finish={GILDED} />
      </h2>
      <p>
        <bdi>{trainer.name}</bdi> ends with ${trainer.money} and {trainer.party.length} Pokémon.
      </p>
      <div class="slot-party">
        {trainer.party.slice(0, PARTY_SHOWN).map((pokemon) => (
          <PokemonPicture {...pokemon} key={pokemon.key} />
        ))}
      </div>
      <div class="row">
        <Button irreversible onClick={() => app.playAgain(session.game)}>
          Play again
        </Button>
        <Button onClick={() => exportReplay(session.game)}>Export replay</Button>
        <Button irreversible onClick={() => app.goTo({ name: 'title' })}>
          Title screen
        </Button>
      </div>
    </section>
  )
}
