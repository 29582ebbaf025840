import { learnableBy } from '@tallgrass/dex/standard/learnsets'
import { formOfSet, MOST_MOVES, natureOfSet, type StandardSet } from '@tallgrass/standard/sets'
import type { ComponentChildren, JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import { aboutOf, effectOfNature, MoveView, Named, Types } from './entry-views.tsx'
import type { Field } from './field-picker.tsx'

const FOREIGN = 'It cannot have this in the games.'
const STELLAR = 'Keeps its types, and powers up one attack of each type.'

interface FieldsProps {
  set: StandardSet
  inFull: boolean
  onPick(field: Field): void
}

function FieldButton({
  label,
  onClick,
  children,
}: {
  label: string
  onClick(): void
  children: ComponentChildren
}): JSX.Element {
  return (
    <Button class="entry field-button" onClick={onClick}>
      <small class="field-label">{label}</small> {children}
    </Button>
  )
}

export function TraitFields({ set, inFull, onPick }: FieldsProps): JSX.Element {
  const form = formOfSet(set)
  const { ability = form.abilities[0], item, teraType = form.types[0], hiddenPower } = set
  const nature = natureOfSet(set)
  return (
    <div class="field-grid">
      <FieldButton label="Ability" onClick={() => onPick('ability')}>
        <Named
          name={ability}
          lines={[
            aboutOf('abilities', ability, inFull),
            form.abilities.includes(ability) ? undefined : FOREIGN,
          ]}
        />
      </FieldButton>
      <FieldButton label="Item" onClick={() => onPick('item')}>
        <Named name={item ?? 'No item'} lines={[item && aboutOf('items', item, inFull)]} />
      </FieldButton>
      <FieldButton label="Nature" onClick={() => onPick('nature')}>
        <Named name={nature.name} lines={[effectOfNature(nature)]} />
      </FieldButton>
      <FieldButton label="Tera type" onClick={() => onPick('teraType')}>
        <Named
          name=""
          tags={<Types types={[teraType]} />}
          lines={[teraType === 'Stellar' ? STELLAR : 'Its type once it Terastallizes.']}
        />
      </FieldButton>
      {set.moves.includes('Hidden Power') && (
        <FieldButton label="Hidden Power" onClick={() => onPick('hiddenPower')}>
          {hiddenPower ? (
            <Named name="" tags={<Types types={[hiddenPower]} />} />
          ) : (
            <Named name="By its IVs" />
          )}
        </FieldButton>
      )}
    </div>
  )
}

export function MoveFields({ set, inFull, onPick }: FieldsProps): JSX.Element {
  const learnable = learnableBy(formOfSet(set))
  const places = Math.min(MOST_MOVES, set.moves.length + 1)
  return (
    <div class="field-grid">
      {Array.from({ length: places }, (_, place) => {
        const name = set.moves.at(place)
        return (
          <FieldButton key={place} label={`Move ${place + 1}`} onClick={() => onPick(place)}>
            {name ? (
              <MoveView
                name={name}
                type={name === 'Hidden Power' ? set.hiddenPower : undefined}
                inFull={inFull}
                note={learnable.includes(name) ? undefined : FOREIGN}
              />
            ) : (
              <Named name="Add a move" />
            )}
          </FieldButton>
        )
      })}
    </div>
  )
}
