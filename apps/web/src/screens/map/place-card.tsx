import type { JSX } from 'preact'
import { PixelArt } from '../../ui/pixel-art.tsx'
import type { Spot } from './land.ts'
import { FLAG, LANDMARKS, type Landmark, landmarkOf, PIN } from './landmarks.ts'
import { lookOf } from './looks.ts'

export interface Marks {
  readonly here?: Spot
  readonly goal?: Spot
}

export function nameOf({ place }: Spot): string {
  return place.name || 'Unexplored'
}

/** What the map shows of a place, in words. */
export function factsOf(spot: Spot, { here, goal }: Marks): string {
  const { name, services = [] } = spot.place
  const kind = name ? [landmarkOf(spot.place), ...services.filter((it) => it !== 'gym')] : []
  const facts = [
    spot === here && 'You are here',
    spot === goal && 'Your goal',
    kind.join(', '),
    !spot.isVisited && 'Not visited yet',
  ]
  return `${facts.filter(Boolean).join('. ')}.`
}

/** The place's button tells a screen reader the same. */
export function PlaceCard({ spot, note }: { spot: Spot; note: string }): JSX.Element {
  const picture = LANDMARKS[landmarkOf(spot.place)]
  return (
    <div class="panel place-card" aria-hidden="true" data-keep-clear>
      <span class="place-picture" style={{ '--ground': `rgb(${lookOf(spot).inks.G.slice(0, 3)})` }}>
        <PixelArt picture={picture} class={picture.width < 14 ? 'small' : ''} />
      </span>
      <bdi>{nameOf(spot)}</bdi>
      <small>{note}</small>
    </div>
  )
}

/** It lists only what this map has. */
export function Legend({ spots, marks }: { spots: readonly Spot[]; marks: Marks }): JSX.Element {
  const shown = new Set(spots.map(({ place }) => landmarkOf(place)))
  const entries = [
    ...(marks.here ? [['You', PIN] as const] : []),
    ...(marks.goal ? [['Goal', FLAG] as const] : []),
    ...Object.entries(LANDMARKS).filter(([name]) => shown.has(name as Landmark)),
  ]
  return (
    <ul class="panel legend" aria-label="Legend">
      {entries.map(([name, picture]) => (
        <li key={name}>
          <span>
            <PixelArt picture={picture} class={picture.width > 20 ? 'broad' : ''} />
          </span>
          {name}
        </li>
      ))}
    </ul>
  )
}
