import type { JSX } from 'preact'
import { Button } from '../../ui/button.tsx'
import { ItemIcon } from '../../ui/pictures.tsx'
import type { Pockets } from './use-pockets.ts'

/** The item that stands for each of the usual pockets. An author's own gets a bag. */
const EMBLEMS = new Map([
  ['Medicine', 'potion'],
  ['Balls', 'poke-ball'],
  ['Items', 'nugget'],
  ['Berries', 'oran-berry'],
  ['TMs', 'machine-fire'],
  ['Key items', 'old-rod'],
])

export function PocketTabs({ names, open, turnTo }: Pockets): JSX.Element {
  return (
    <div class="pocket-tabs">
      {names.map((name) => (
        <Button
          key={name}
          aria-label={name}
          title={name}
          aria-pressed={name === open}
          onClick={() => turnTo(name)}
        >
          <ItemIcon item={EMBLEMS.get(name) ?? ''} />
        </Button>
      ))}
    </div>
  )
}
