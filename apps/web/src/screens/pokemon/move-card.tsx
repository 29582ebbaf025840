import { Bitmap, strip } from '@tallgrass/art/bitmap'
import type { MoveSheet } from '@tallgrass/gameplay'
import type { JSX } from 'preact'
import { describe } from '../../battle/describe.ts'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { TypeTag } from '../../ui/widgets.tsx'
import './pokemon.css'

const [physical, special, status] = strip(`
  x..x..x ..bbb.. ..ddd..
  .xxrxx. .b...b. .dddwd.
  .xrYrx. b..b..b ddddwwd
  xrYwYrx b.bBb.b dddwwwd
  .xrYrx. b..b..b ddwwwwd
  .xxrxx. .b...b. .dwwwd.
  x..x..x ..bbb.. ..ddd..
`).map((drawing) => new Bitmap(7, 7).stamp(drawing, 0, 0))
const CATEGORIES = { physical, special, status }

/** The classes for whatever holds a `MoveFace`. */
export function moveCardClass({ element = 'Normal' }: MoveSheet): string {
  return `move-card type-${element.toLowerCase()}`
}

function Figure({ name, value }: { name: string; value: string | number }): JSX.Element {
  return (
    <span>
      {name} <strong>{value}</strong>{' '}
    </span>
  )
}

export function MoveFace({ move, id }: { move: MoveSheet; id?: string }): JSX.Element {
  const { name, element, category, power, accuracy, pp, maxPp } = move
  return (
    <>
      <span class="move-card-head">
        <bdi>{name}</bdi> {element && <TypeTag element={element} />}
        <span class="move-card-pp">
          PP {pp}/{maxPp}
        </span>
      </span>
      <span class="move-card-text" id={id}>
        <span class="move-card-figures">
          <strong class="move-card-category">
            <PixelArt picture={CATEGORIES[category]} />
            {category}{' '}
          </strong>
          {category !== 'status' && <Figure name="Power" value={power || 'varies'} />}
          {accuracy > 0 ? <Figure name="Accuracy" value={`${accuracy}%`} /> : 'Never misses '}
        </span>
        <span>{describe('moves', move)}</span>
      </span>
    </>
  )
}
