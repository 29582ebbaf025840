import type { Choice, Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { Icon } from '../../ui/icons.tsx'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { landOf, type Spot } from './land.ts'
import { RegionMap } from './region-map.tsx'

export function accepts({ choices }: Prompt): boolean {
  return choices.some(({ means }) => means?.type === 'travel')
}

/** A choice of where to go, on the region map. One that the map has no place for gets a button. */
export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { journal } = useMemo(() => session.presenter.view.peek(), [session, prompt])
  const land = useMemo(() => landOf(journal), [journal])
  const choices = new Map<Spot, Choice>()
  for (const choice of prompt.choices) {
    const id = choice.means?.type === 'travel' && choice.means.area.split('#')[0]
    const spot = land?.spots.find(({ place }) => place.id === id)
    // One that cannot be undone needs the guard that a plain button has.
    if (spot && !choices.has(spot) && !choice.irreversible) choices.set(spot, choice)
  }
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="travel"
      title={
        <>
          <Icon name="map" /> Travel
        </>
      }
      idle={prompt.text}
      placed={[...choices.values()]}
    >
      {land && journal && choices.size > 0 && (
        <RegionMap
          land={land}
          journal={journal}
          choices={choices}
          onPick={(spot) => session.send((choices.get(spot) as Choice).id)}
        />
      )}
    </Screen>
  )
}
