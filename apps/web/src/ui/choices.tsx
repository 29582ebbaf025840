import type { Choice, Fact, Prompt } from '@tallgrass/engine'
import { hpLine } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { mayFetchSprites } from '../stage/sprite-source.ts'
import { smallSpriteUrl } from '../stage/sprite-urls.ts'
import { Button } from './button.tsx'
import { ItemIcon, PokemonPicture } from './pictures.tsx'
import { TextForm } from './text-form.tsx'
import { HpBar, HpLine, TypeTag, useFirstFocus } from './widgets.tsx'

const NUMBERED = 9
/** A list of up to so many choices never scrolls. */
const SHORT_LIST = 3
/** A fact of more characters than this gets a row to itself. */
const SHORT_FACT = 18

function isRich({ element, pokemon, species }: Choice): boolean {
  return Boolean(element || pokemon || species)
}

/** The first choice that is open; among Pokémon or moves, the first that is harmless too. */
function usualStart(choices: readonly Choice[]): string | undefined {
  const open = choices.filter(({ disabled }) => !disabled)
  const peers = open.length > 0 && isRich(open[0]) ? open.filter(isRich) : []
  return (peers.find(({ irreversible }) => !irreversible) ?? open[0])?.id
}

interface ChoiceProps {
  choice: Choice
  index: number
  large: boolean
  first: boolean
  isBack: boolean
  guarded: boolean
  onChoose(id: string): void
}

function ChoiceButton({
  choice,
  index,
  large,
  first,
  isBack,
  guarded,
  onChoose,
}: ChoiceProps): JSX.Element {
  const { id, label, hint, disabled, element, item, pokemon } = choice
  const species = choice.species ?? pokemon?.species
  const elements = element || disabled ? [] : (pokemon?.elements ?? [])
  const note = disabled ?? hint
  // Not from `useId`, whose count would tell a second player how many menus the first went through.
  const about = `about-choice-${index}`
  return (
    <Button
      class={`choice ${large && element ? `type-${element.toLowerCase()}` : ''}`}
      aria-label={label}
      aria-describedby={about}
      aria-disabled={disabled ? true : undefined}
      aria-pressed={choice.isOn}
      data-choice={id}
      data-back={isBack || undefined}
      data-pocket={choice.pocket}
      data-first={first || undefined}
      irreversible={guarded}
      data-again={(choice.irreversible && !guarded) || undefined}
      onClick={() => onChoose(id)}
    >
      {index < NUMBERED && <kbd>{index + 1}</kbd>}
      {species !== undefined && (
        <PokemonPicture
          species={species}
          form={choice.form ?? pokemon?.form}
          egg={pokemon?.egg}
          shiny={pokemon?.shiny}
          large={large}
        />
      )}
      {item && <ItemIcon item={item} sprite={choice.sprite} />}
      <span class="choice-text">
        <span class="choice-label">
          {pokemon && label === hpLine(pokemon) ? <HpLine {...pokemon} /> : label}
          {element && <TypeTag element={element} />}
        </span>
        {pokemon && !pokemon.egg && <HpBar {...pokemon} />}
        <small id={about}>
          {large &&
            species &&
            !smallSpriteUrl(species) &&
            !mayFetchSprites() &&
            'Stand-in picture '}
          {element && <span class="sr-only">{element}. </span>}
          {pokemon?.level && !pokemon.egg && `Lv ${pokemon.level} `}
          {pokemon?.shiny && <span class="tag">shiny</span>}
          {elements.map((name) => (
            <TypeTag key={name} element={name} />
          ))}
          {pokemon?.ailment && <span class="tag">{pokemon.ailment}</span>} {note}
        </small>
      </span>
    </Button>
  )
}

function Facts({ facts }: { facts: readonly Fact[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(({ label, value, element }) => (
        <div key={label} class={element || value.length > SHORT_FACT ? 'long' : ''}>
          <dt>
            {label} {element && <TypeTag element={element} />}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

interface ChoicesProps {
  prompt: Prompt
  /** The choice to start on, such as the one picked last time. */
  favourite?: string
  isGuarded(choice: Choice): boolean
  onChoose(id: string): void
  onText(text: string): Promise<string | undefined>
}

/** Shows any prompt. Its kind only picks the styling. */
export function Choices({
  prompt,
  favourite,
  isGuarded,
  onChoose,
  onText,
}: ChoicesProps): JSX.Element {
  const { kind, choices, input, text, facts, back } = prompt
  const first = favourite ?? usualStart(choices)
  // Back stands under the list, so that it shows however far that scrolls. A short one keeps its order.
  const backAt = choices.findIndex(({ id }) => id === back)
  const pinned = choices.length > SHORT_LIST || backAt === choices.length - 1 ? backAt : -1
  const buttons = choices.map((choice, index) => (
    <ChoiceButton
      key={`${text} ${choice.id}`}
      choice={choice}
      index={index}
      large={kind === 'starter'}
      first={!input && choice.id === first}
      isBack={index === backAt}
      guarded={isGuarded(choice)}
      onChoose={onChoose}
    />
  ))
  // Moves or Pokémon come first, and get more room than the plain choices that follow them.
  const leading = choices.filter((_, index) => index !== pinned).findLastIndex(isRich) + 1
  const listed = buttons.filter((_, index) => index !== pinned)
  const list = (
    <>
      {facts && <Facts facts={facts} />}
      {input && <TextForm key={text} input={input} onSubmit={onText} />}
      {leading > 0 && (
        <div class="leading" data-count={leading}>
          {listed.slice(0, leading)}
        </div>
      )}
      {leading < listed.length && <div class="plain">{listed.slice(leading)}</div>}
    </>
  )
  return (
    <fieldset
      class="panel choices"
      data-kind={kind}
      data-menu
      aria-label={text}
      ref={useFirstFocus<HTMLFieldSetElement>(prompt)}
    >
      {pinned < 0 ? list : <div class="choice-list">{list}</div>}
      {buttons[pinned]}
    </fieldset>
  )
}
