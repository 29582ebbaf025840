import type { Choice, Prompt } from '@tallgrass/engine'
import type { DexEntry } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { audio } from '../../media.ts'
import { STAT_NAMES } from '../../stat-names.ts'
import { Button } from '../../ui/button.tsx'
import { Specimen } from '../browsing/specimen.tsx'
import { StatBars } from '../browsing/stat-bars.tsx'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { DexCell, DexTitle, numberText } from './dex-cell.tsx'
import './entry.css'

const PARTS = ['Stats', 'Evolution', 'Habitat'] as const
/** Few base stats are higher. */
const FULL_BAR = 160
const UNKNOWN = 'Catch one to learn more.'

export function accepts({ dexEntry }: Prompt): boolean {
  return dexEntry !== undefined
}

function Stats({ details }: DexEntry): JSX.Element {
  if (!details) return <p class="dex-unknown">{UNKNOWN}</p>
  const stats = Object.entries(STAT_NAMES).map(([stat, name]) => ({
    name,
    value: details.baseStats[stat as keyof typeof STAT_NAMES],
  }))
  return <StatBars stats={stats} most={FULL_BAR} />
}

function Evolution({ prompt, session, family }: ScreenProps & { family: Choice[] }): JSX.Element {
  const stages = [...new Set(family.map(({ dex }) => dex?.stage))]
  return (
    <>
      <div class="dex-family">
        {stages.map((stage) => (
          <div key={stage} class={stage ? 'pointer' : ''}>
            <div>
              {family
                .filter(({ dex }) => dex?.stage === stage)
                .map((choice) => (
                  <DexCell
                    key={choice.id}
                    {...{ session, choice }}
                    isCurrent={choice.species === prompt.dexEntry?.species}
                  />
                ))}
            </div>
          </div>
        ))}
      </div>
      <small>{prompt.dexEntry?.details?.evolution ?? UNKNOWN}</small>
    </>
  )
}

function Habitat({ habitats }: DexEntry): JSX.Element {
  if (habitats.length === 0) return <p class="dex-unknown">It lives nowhere that you have been.</p>
  return (
    <ul class="dex-habitats">
      {habitats.map(({ label, value }, index) => (
        <li key={index}>
          <bdi>{label}</bdi> <small>{value}</small>
        </li>
      ))}
    </ul>
  )
}

/** A small screen shows one part at a time, and a large one all three. */
export function View({ prompt, session }: ScreenProps): JSX.Element {
  const entry = prompt.dexEntry as DexEntry
  const { species, number, name, elements = [], generation, details } = entry
  const [open, setOpen] = useState<string>(PARTS[0])
  useEffect(() => audio.cry(species), [species])
  const family = prompt.choices.filter(({ dex }) => dex)
  const parts = {
    Stats: <Stats {...entry} />,
    Evolution: <Evolution {...{ prompt, session, family }} />,
    Habitat: <Habitat {...entry} />,
  }
  return (
    <Screen
      {...{ prompt, session }}
      name="pokedex-entry"
      place={`entry ${species}`}
      title={<DexTitle />}
      idle={`Generation ${generation}.${details ? ` It weighs ${details.kilograms} kg.` : ''}`}
      placed={family}
    >
      <div class="dex-entry">
        <Specimen
          pokemon={{ species, elements }}
          name={name}
          figure={number ? `#${numberText(number)}` : undefined}
        >
          <Button class="dex-cry" onClick={() => audio.cry(species)}>
            Cry
          </Button>
        </Specimen>
        <div class="dex-tabs">
          {PARTS.map((part) => (
            <Button key={part} aria-pressed={part === open} onClick={() => setOpen(part)}>
              {part}
            </Button>
          ))}
        </div>
        {PARTS.map((part) => (
          <section
            key={part}
            class={`panel dex-part ${part === open ? 'open' : ''}`}
            data-part={part}
          >
            <h2>{part}</h2>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
            <div tabIndex={0}>{parts[part]}</div>
          </section>
        ))}
      </div>
    </Screen>
  )
}
