import {
  type DexSpecies,
  GENERATIONS,
  nearestSpecies,
  SPECIES,
  STARTER_ELEMENTS,
  STARTER_FORMS,
  type StarterElement,
  searchSpecies,
  starterSpecies,
} from '@tallgrass/battle/dex'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { attempt } from '../notices.ts'
import { typesOf } from '../pokedex-figures.ts'
import { Button } from '../ui/button.tsx'
import { PokemonPicture } from '../ui/pictures.tsx'
import { Dialog, Options, TypeTag } from '../ui/widgets.tsx'
import type { TeamPick } from './line-up.ts'

const RESULTS_SHOWN = 24
const GENERATION_OPTIONS = Object.fromEntries(
  Array.from({ length: GENERATIONS }, (_, i) => [i + 1, i + 1]),
)
const ELEMENT_OPTIONS = Object.fromEntries(STARTER_ELEMENTS.map((element) => [element, element]))

type OnPick = (pick: TeamPick | null) => void

function SpeciesButton({
  species,
  note,
  onPick,
}: {
  species: DexSpecies
  note: string
  onPick: OnPick
}): JSX.Element {
  return (
    <Button
      class="choice"
      aria-label={species.name}
      onClick={() => onPick({ species: species.name })}
    >
      <PokemonPicture species={species.number} />
      <span class="choice-text">
        <span>
          {species.name} <small>{note}</small>
        </span>
        <span>
          {typesOf(species.number).map((element) => (
            <TypeTag key={element} element={element} />
          ))}
        </span>
      </span>
    </Button>
  )
}

function Starters({ onPick }: { onPick: OnPick }): JSX.Element {
  const [generation, setGeneration] = useState(1)
  const [element, setElement] = useState<StarterElement>('Fire')
  return (
    <>
      <Options
        label="Generation"
        options={GENERATION_OPTIONS}
        value={generation}
        onChange={setGeneration}
      />
      <Options label="Element" options={ELEMENT_OPTIONS} value={element} onChange={setElement} />
      <div class="species-grid">
        {STARTER_FORMS.map((form) => (
          <SpeciesButton
            key={form}
            species={starterSpecies({ generation, element, form })}
            note={form}
            onPick={onPick}
          />
        ))}
      </div>
    </>
  )
}

function verdict(text: string, found: readonly DexSpecies[], nearest?: DexSpecies): string {
  if (found.length > RESULTS_SHOWN)
    return `${found.length} found. These are the first ${RESULTS_SHOWN}.`
  if (found.length > 0) return `${found.length} found.`
  const advice = nearest
    ? `Did you mean ${nearest.name}?`
    : `Try part of an English name, a type, or a number from 1 to ${SPECIES.length}.`
  return `No Pokémon is called "${text}". ${advice}`
}

export function PickerDialog({
  onPick,
  onClose,
  random,
}: {
  onPick: OnPick
  onClose(): void
  random(): TeamPick
}): JSX.Element {
  const [text, setText] = useState('')
  const found = text.trim() ? searchSpecies(text) : undefined
  const nearest = found?.length === 0 ? nearestSpecies(text) : undefined
  const shown = nearest ? [nearest] : (found?.slice(0, RESULTS_SHOWN) ?? [])
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (shown.length > 0) onPick({ species: shown[0].name })
  }
  return (
    <Dialog title="Choose a Pokémon" class="wide picker" onClose={onClose}>
      <form class="row" onSubmit={submit}>
        <label class="search-field">
          Name or number
          <input
            type="text"
            autocomplete="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button onClick={() => attempt(() => onPick(random()))}>Random</Button>
        <Button onClick={() => onPick(null)}>Leave empty</Button>
      </form>
      <p role="status">{found ? verdict(text, found, nearest) : 'Or take a starter:'}</p>
      {found ? (
        <div class="species-grid">
          {shown.map((species) => (
            <SpeciesButton
              key={species.number}
              species={species}
              note={`#${species.number}`}
              onPick={onPick}
            />
          ))}
        </div>
      ) : (
        <Starters onPick={onPick} />
      )}
    </Dialog>
  )
}
