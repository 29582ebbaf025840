// What the buttons of the battle menu show. Each is named by its label and described by its hint.
import type { Choice } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { ItemIcon, PokemonPicture } from '../ui/pictures.tsx'
import { HpBar } from '../ui/widgets.tsx'
import { AilmentBadge, Effectiveness, Mark } from './marks.tsx'

interface FaceProps {
  choice: Choice
}

/** A longer name is set in the small font where the button is narrow. */
const ROOMY_NAME = 12

function Name({ text }: { text: string }): JSX.Element {
  return <bdi class={text.length > ROOMY_NAME ? 'face-name long' : 'face-name'}>{text}</bdi>
}

function CatchChance({ choice: { means, disabled } }: FaceProps): JSX.Element | null {
  return means?.type === 'catch' && !disabled ? <small>{means.percent}%</small> : null
}

function Cost({ choice: { moveFacts, means } }: FaceProps): JSX.Element | null {
  if (moveFacts?.pp) {
    const [left, most] = moveFacts.pp
    return (
      <span class={left * 4 <= most ? 'move-cost low' : 'move-cost'}>
        <span class="if-roomy">PP </span>
        {left}/{most}
      </span>
    )
  }
  if (means?.type !== 'move' || !means.damage) return null
  return (
    <span class="move-cost">
      {[...new Set(means.damage)].join('-')}
      <span class="if-roomy"> damage</span>
    </span>
  )
}

export function MoveFace({ choice }: FaceProps): JSX.Element {
  return (
    <>
      <Name text={choice.label} />
      <span class="move-line">
        <span class="move-type">{choice.element}</span>
        <Effectiveness times={choice.effectiveness} />
        <Cost choice={choice} />
      </span>
    </>
  )
}

export function TeraFace({ choice }: FaceProps): JSX.Element {
  return (
    <>
      <Mark name="crystal" />
      <span>Tera</span>
      <span class="tera-type">{choice.hint}</span>
      <span class="tera-state">{choice.isOn ? 'ON' : 'OFF'}</span>
    </>
  )
}

export function ActionFace({ choice }: FaceProps): JSX.Element {
  const { means, label } = choice
  if (means?.type === 'page')
    return <span class={means.by > 0 ? 'page-arrow onward' : 'page-arrow'} />
  return (
    <>
      <span>{label}</span>
      <CatchChance choice={choice} />
    </>
  )
}

/** A Pokémon, an item, or anything else that a menu lists. */
export function EntryFace({ choice }: FaceProps): JSX.Element {
  const { label, pokemon, item, sprite, species, form, hint, disabled } = choice
  if (!pokemon) {
    return (
      <>
        {species !== undefined && <PokemonPicture species={species} form={form} />}
        {item && <ItemIcon item={item} sprite={sprite} />}
        <span class="face-text">
          <Name text={label} />
          <small class="entry-hint">{disabled ?? hint}</small>
        </span>
      </>
    )
  }
  return (
    <>
      <PokemonPicture {...pokemon} />
      {pokemon.ailment && <AilmentBadge ailment={pokemon.ailment} />}
      <span class="face-text">
        <Name text={label === hpLine(pokemon) ? pokemon.name : label} />
        {!pokemon.egg && (
          <span class="entry-health">
            <HpBar {...pokemon} />
            {pokemon.hp}/{pokemon.max}
          </span>
        )}
      </span>
    </>
  )
}
