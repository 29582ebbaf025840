import type { PokemonSheet } from '@tallgrass/gameplay'
import type { ComponentChildren, JSX } from 'preact'
import { describe } from '../../battle/describe.ts'
import { ItemIcon } from '../../ui/pictures.tsx'
import { STOP } from '../screen.tsx'

interface EntryProps {
  label: string
  name?: ComponentChildren
  children?: ComponentChildren
}

function Entry({ label, name, children }: EntryProps): JSX.Element {
  return (
    <div {...STOP}>
      <dt>{label}</dt>
      <dd>
        {name && <bdi>{name}</bdi>} {children && <small>{children}</small>}
      </dd>
    </div>
  )
}

export function About(sheet: PokemonSheet): JSX.Element {
  const { speciesName, notes, ability, nature, held, others = [] } = sheet
  const item = held && (
    <>
      {held.listing.name} <ItemIcon {...held} />
    </>
  )
  return (
    <dl class="about-entries">
      <Entry label="Species" name={speciesName}>
        {notes.join(' ')}
      </Entry>
      {ability && (
        <Entry label="Ability" name={ability.name}>
          {describe('abilities', ability)}
        </Entry>
      )}
      {(held || ability) && (
        <Entry label="Item" name={item ?? 'None'}>
          {held?.listing.about}
        </Entry>
      )}
      {nature && (
        <Entry label="Nature" name={nature.name}>
          {nature.raises && `More ${nature.raises}, less ${nature.lowers}.`}
        </Entry>
      )}
      {others.map(({ label, value }) => (
        <Entry key={label} label={label}>
          {value}
        </Entry>
      ))}
    </dl>
  )
}
