import { MAX_LEVEL } from '@tallgrass/dex'
import { NAME_LENGTH } from '@tallgrass/engine'
import { formOfSet, MOST_HAPPINESS, type StandardSet } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { Options } from '../../ui/widgets.tsx'
import { NumberField, SearchField } from './fields.tsx'
import { levelOf } from './new-sets.ts'

const GENDERS = { Male: 'M', Female: 'F' } as const
const BY_HAPPINESS = ['Return', 'Frustration']

interface ProfileProps {
  set: StandardSet
  onChange(change: Partial<StandardSet>, key?: string): void
}

/** Who a Pokémon is: its nickname, level, gender and colouring, and its happiness where that counts. */
export function SetProfile({ set, onChange }: ProfileProps): JSX.Element {
  const [typed, setTyped] = useState('')
  const { nickname = '', happiness = MOST_HAPPINESS } = set
  const form = formOfSet(set)
  const gender = set.gender ?? form.gender ?? 'F'

  function rename(text: string): void {
    setTyped(text)
    onChange({ nickname: text.trim() || undefined }, 'nickname')
  }
  return (
    <>
      <div class="profile">
        {/* What is stored has no space at its end, but what is being typed may. */}
        <SearchField
          label="Nickname"
          maxLength={NAME_LENGTH}
          value={typed.trim() === nickname ? typed : nickname}
          onChange={rename}
        />
        <div class="labelled">
          <span aria-hidden="true">Level</span>
          <NumberField
            label="Level"
            value={levelOf(set)}
            least={1}
            most={MAX_LEVEL}
            onChange={(level) => onChange({ level }, 'level')}
          />
        </div>
        {set.moves.some((move) => BY_HAPPINESS.includes(move)) && (
          <div class="labelled">
            <span aria-hidden="true">Happiness</span>
            <NumberField
              label="Happiness"
              value={happiness}
              most={MOST_HAPPINESS}
              onChange={(happiness) => onChange({ happiness }, 'happiness')}
            />
          </div>
        )}
      </div>
      <div class="profile">
        {gender === form.gender ? (
          <small>{{ M: 'Always male', F: 'Always female', N: 'No gender' }[gender]}</small>
        ) : (
          <Options
            label="Gender"
            options={GENDERS}
            value={gender}
            onChange={(gender) => onChange({ gender })}
          />
        )}
        <Button
          aria-pressed={set.shiny === true}
          onClick={() => onChange({ shiny: set.shiny ? undefined : true })}
        >
          Shiny
        </Button>
      </div>
    </>
  )
}
