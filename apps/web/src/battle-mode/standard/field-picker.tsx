import type { Form, TypeName } from '@tallgrass/dex/standard'
import {
  formNamed,
  formOfSet,
  HIDDEN_POWER_TYPES,
  type StandardSet,
  TERA_TYPES,
} from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import {
  abilityCatalogue,
  itemCatalogue,
  moveCatalogue,
  NATURE_CATALOGUE,
  SPECIES_CATALOGUE,
  typeCatalogue,
} from './catalogues.tsx'
import { changeOfForm } from './new-sets.ts'
import { type Catalogue, SearchDialog } from './search-dialog.tsx'

/** A field that is picked from a list. A number is a move's place. */
export type Field = 'species' | 'ability' | 'item' | 'nature' | 'teraType' | 'hiddenPower' | number
type Change = Partial<StandardSet>

interface Picking {
  readonly catalogue: Catalogue
  changeTo(name: string): Change
  /** The way to have none, if there is one. */
  readonly none?: readonly [label: string, change: Change]
}

function movePicking(set: StandardSet, place: number): Picking {
  const { moves } = set
  const canClear = moves.length > 1 && place < moves.length
  return {
    catalogue: moveCatalogue(formOfSet(set)),
    changeTo: (name) => ({ moves: moves.toSpliced(place, 1, name) }),
    none: canClear ? ['No move', { moves: moves.toSpliced(place, 1) }] : undefined,
  }
}

function pickingOf(set: StandardSet, field: Field): Picking {
  const form = formOfSet(set)
  switch (field) {
    case 'species':
      return {
        catalogue: SPECIES_CATALOGUE,
        changeTo: (name) => changeOfForm(set, formNamed(name) as Form),
      }
    case 'ability':
      return { catalogue: abilityCatalogue(form), changeTo: (ability) => ({ ability }) }
    case 'item':
      return {
        catalogue: itemCatalogue(form),
        changeTo: (item) => ({ item }),
        none: ['No item', { item: undefined }],
      }
    case 'nature':
      return { catalogue: NATURE_CATALOGUE, changeTo: (nature) => ({ nature }) }
    case 'teraType':
      return {
        catalogue: typeCatalogue('Choose a Tera type', TERA_TYPES),
        changeTo: (type) => ({ teraType: type as TypeName }),
      }
    case 'hiddenPower':
      return {
        catalogue: typeCatalogue("Choose Hidden Power's type", HIDDEN_POWER_TYPES),
        changeTo: (type) => ({ hiddenPower: type as TypeName }),
        none: ['By its IVs', { hiddenPower: undefined }],
      }
    default:
      return movePicking(set, field)
  }
}

interface PickerProps {
  set: StandardSet
  field: Field
  onChange(change: Change): void
  onClose(): void
}

export function FieldPicker({ set, field, onChange, onClose }: PickerProps): JSX.Element {
  const { catalogue, changeTo, none } = pickingOf(set, field)
  function pick(change: Change): void {
    onChange(change)
    onClose()
  }
  const current = typeof field === 'number' ? set.moves[field] : set[field]
  return (
    <SearchDialog
      {...catalogue}
      current={current}
      onPick={(name) => pick(changeTo(name))}
      onClose={onClose}
    >
      {none && <Button onClick={() => pick(none[1])}>{none[0]}</Button>}
    </SearchDialog>
  )
}
