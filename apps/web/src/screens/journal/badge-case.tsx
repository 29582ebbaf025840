import { type Bitmap, CLEAR } from '@tallgrass/art/bitmap'
import type { Journal } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { emblemOf } from '../../moments/emblem.ts'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { TypeTag } from '../../ui/widgets.tsx'

/** The hollow in the velvet where a badge will lie. */
function hollowOf(emblem: Bitmap): Bitmap {
  return emblem.redrawn((x, y) => {
    if (emblem.at(x, y) !== CLEAR) return 'k'
    return emblem.at(x - 1, y - 1) === CLEAR ? CLEAR : 'b'
  })
}

export function BadgeCase({ badges }: Pick<Journal, 'badges'>): JSX.Element {
  const latest = badges.findLastIndex(({ earned }) => earned)
  const [aimed, setAimed] = useState(Math.max(0, latest))
  const pictures = useMemo(
    () =>
      badges.map(({ name, element, earned }) =>
        earned ? emblemOf(name, element) : hollowOf(emblemOf(name, element)),
      ),
    [badges],
  )
  const { name, element, earned } = badges[aimed]
  return (
    <section class="panel badge-case" aria-label="Badges">
      <h2>
        Badges
        <small>
          {badges.filter(({ earned }) => earned).length} of {badges.length}
        </small>
      </h2>
      <div class="velvet">
        {badges.map(({ name, element, earned }, index) => (
          <button
            key={name}
            type="button"
            aria-label={`${name}: ${earned ? `earned, ${element} type` : 'not earned yet'}`}
            aria-current={index === aimed}
            onFocus={() => setAimed(index)}
            onClick={() => setAimed(index)}
          >
            <PixelArt picture={pictures[index]} />
          </button>
        ))}
      </div>
      <p aria-hidden="true">
        <bdi>{name}</bdi> {earned ? <TypeTag element={element} /> : <small>Not earned yet</small>}
      </p>
    </section>
  )
}
