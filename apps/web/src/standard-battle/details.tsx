import type { FighterView, Named, Profile } from '@tallgrass/battle'
import type { Descriptions } from '@tallgrass/dex/standard'
import type { PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { DESCRIPTIONS_CREDIT } from '../descriptions.ts'
import { Button } from '../ui/button.tsx'
import { PokemonPicture } from '../ui/pictures.tsx'
import { Dialog, HpLine, TypeTag } from '../ui/widgets.tsx'
import { describe } from './describe.ts'
import type { BattleProps } from './field.tsx'
import { knownTeam } from './known-team.ts'
import { AilmentTag, TeraTag } from './plate.tsx'

interface EntryProps {
  kind: keyof Descriptions
  named: Named
  inFull: boolean
  children?: ComponentChildren
}

function Entry({ kind, named, inFull, children }: EntryProps): JSX.Element {
  return (
    <div class={kind}>
      <dt>
        <bdi>{named.name}</bdi> {children ?? <small>{kind === 'items' ? 'item' : 'ability'}</small>}
      </dt>
      <dd>{describe(kind, named, inFull)}</dd>
    </div>
  )
}

function Heading({ pokemon, tera }: { pokemon: PokemonView; tera?: string }): JSX.Element {
  const { form, name, level, elements, ailment } = pokemon
  return (
    <div>
      <HpLine {...pokemon} />
      <small>
        {form !== name && form} Lv {level}{' '}
      </small>
      {elements.map((element) => (
        <TypeTag key={element} element={element} />
      ))}
      {tera && <TeraTag type={tera} />}
      {ailment && <AilmentTag ailment={ailment} />}
    </div>
  )
}

function OwnPokemon({ profile, inFull }: { profile: Profile; inFull: boolean }): JSX.Element {
  const { ability, item, moves, stats, teraType } = profile
  return (
    <>
      <Heading pokemon={profile} tera={teraType} />
      <small>
        {Object.entries(stats)
          .map((stat) => stat.join('\u00a0'))
          .join(', ')}
      </small>
      <dl class="entries">
        <Entry kind="abilities" named={ability} inFull={inFull} />
        {item && <Entry kind="items" named={item} inFull={inFull} />}
        {moves.map((move, slot) => (
          <Entry key={slot} kind="moves" named={move} inFull={inFull}>
            <span class={`tag type-${move.type.toLowerCase()}`}>{move.type}</span>
            <small>
              PP {move.pp}/{move.maxPp}
            </small>
          </Entry>
        ))}
      </dl>
    </>
  )
}

function SeenPokemon({ pokemon, inFull }: { pokemon: FighterView; inFull: boolean }): JSX.Element {
  const { ability, item, terastallized } = pokemon
  return (
    <>
      <Heading pokemon={pokemon} tera={terastallized} />
      <dl class="entries">
        {ability && <Entry kind="abilities" named={{ name: ability }} inFull={inFull} />}
        {item && <Entry kind="items" named={{ name: item }} inFull={inFull} />}
      </dl>
      {!(ability && item) && <small>An ability or an item shows here once it has acted.</small>}
    </>
  )
}

function Log({ presenter }: Pick<BattleProps, 'presenter'>): JSX.Element {
  return (
    <ol class="battle-log">
      {presenter.transcript.lines.value.map(({ id, text }) => (
        <li key={id}>{text}</li>
      ))}
    </ol>
  )
}

function DetailsBody({ battle, presenter }: BattleProps): JSX.Element {
  const team = knownTeam(presenter, battle)
  const own = team?.members ?? []
  const seen = battle.sides.flatMap(({ active }, side) => (side !== team?.side && active) || [])
  const first = own.find(({ shownAs }) => shownAs !== undefined) ?? own[0] ?? seen[0]
  const [page, setPage] = useState<number | 'log'>(first?.key ?? 'log')
  const [inFull, setInFull] = useState(false)
  const profile = own.find(({ key }) => key === page)
  const other = seen.find(({ key }) => key === page)
  return (
    <>
      <div class="pages">
        {[...own, ...seen].map(({ key, name, species, form }, index) => (
          <Button
            key={key}
            class={index < own.length ? '' : 'foe'}
            aria-label={index < own.length ? name : `${name}, on the field`}
            aria-pressed={key === page}
            data-first={key === page || undefined}
            onClick={() => setPage(key)}
          >
            <PokemonPicture species={species} form={form} />
          </Button>
        ))}
        <Button aria-pressed={page === 'log'} onClick={() => setPage('log')}>
          Log
        </Button>
      </div>
      {profile && <OwnPokemon profile={profile} inFull={inFull} />}
      {other && <SeenPokemon pokemon={other} inFull={inFull} />}
      {page === 'log' ? (
        <Log presenter={presenter} />
      ) : (
        <footer>
          <Button aria-pressed={inFull} onClick={() => setInFull(!inFull)}>
            Full descriptions
          </Button>
          <small>{DESCRIPTIONS_CREDIT}</small>
        </footer>
      )}
    </>
  )
}

/** A button, and the dialog that it opens: one's own team, what is known of the foe, and the log. */
export function Details(props: BattleProps): JSX.Element {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button onMouseDown={(event) => event.preventDefault()} onClick={() => setOpen(true)}>
        Details
      </Button>
      {isOpen && (
        <Dialog title="Details" class="wide battle-details" onClose={() => setOpen(false)}>
          <DetailsBody {...props} />
        </Dialog>
      )}
    </>
  )
}
