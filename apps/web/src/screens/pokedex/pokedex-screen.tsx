import type { Choice } from '@tallgrass/engine'
import type { DexTally } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import '../../pokedex-figures.ts'
import { Browser, canBrowse, choicesOpening } from '../browsing/browser.tsx'
import { Specimen } from '../browsing/specimen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { DexCell, DexTitle, numberText } from './dex-cell.tsx'

export const accepts = canBrowse

function Preview({ choice }: { choice: Choice | undefined }): JSX.Element {
  if (!choice?.species || !choice.dex) return <Specimen />
  const { number, mark, name = '???', elements = [] } = choice.dex
  return (
    <Specimen
      pokemon={{ species: choice.species, elements }}
      name={name}
      isUnseen={!mark}
      figure={number ? `#${numberText(number)}` : undefined}
    >
      <small>{choice.hint ?? choice.disabled}</small>
    </Specimen>
  )
}

function Tally({ seen, caught, total }: DexTally): JSX.Element {
  return (
    <ul class="panel dex-tally">
      {Object.entries({ Seen: seen, Caught: caught }).map(([name, count]) => (
        <li key={name}>
          <span>{name}</span>
          <span>
            {count}
            <small>/{total}</small>
          </span>
          <span class="bar" aria-hidden="true">
            <span class="fill" style={{ width: `${(count / total) * 100}%` }} />
          </span>
        </li>
      ))}
    </ul>
  )
}

export function View({ prompt, session }: ScreenProps): JSX.Element {
  return (
    <Browser
      {...{ prompt, session }}
      name="pokedex"
      title={<DexTitle />}
      idle={
        prompt.browsing?.found === prompt.browsing?.total
          ? 'Pick one to read its entry.'
          : `${prompt.browsing?.found} found.`
      }
      cells={choicesOpening(prompt, 'pokedex-entry')}
      cellOf={(choice) => <DexCell key={choice.id} session={session} choice={choice} />}
      previewOf={(choice) => <Preview choice={choice} />}
    >
      {prompt.dexTally && <Tally {...prompt.dexTally} />}
    </Browser>
  )
}
