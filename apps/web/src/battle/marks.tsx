// The small signs that plates, menus and dialogs of a battle share.
import { strip } from '@tallgrass/art/bitmap'
import type { JSX } from 'preact'
import { PixelArt } from '../ui/pixel-art.tsx'
import './marks.css'

const [male, female, shiny, ball, spent] = strip(`
  ..bbb .rrr. ..y.. ..kkk.. ..ddd..
  ...bb r...r ..y.. .kRrrk. .deeed.
  ..b.b r...r .yYy. krrrrxk deeeeed
  .bb.. .rrr. yYwYy kkkwkkk deeeeed
  b..b. ..r.. .yYy. kwwwwfk deeeeed
  b..b. .rrr. ..y.. .kwwfk. .deeed.
  .bb.. ..r.. ..y.. ..kkk.. ..ddd..
`)
const [up, down, cross] = strip(`
  ..w.. .www. w...w
  .www. .www. .w.w.
  wwwww wwwww ..w..
  .www. .www. .w.w.
  .www. ..w.. w...w
`)
const [crystal, gem] = [
  ...strip(`
    ......k......
    .....kwk.....
    ..k.kwwAk.k..
    .kwkkwAAkkAk.
    .kwwkwABkABk.
    kkwAwwABBABkk
    kwwAAwAVBBVvk
    .kAAAAVVBVvk.
    .kAABAVVVvvk.
    ..kBBBVvvvk..
    ...kBbvvvk...
    ....kbvvk....
    .....kkk.....
  `),
  ...strip(`
    ..k..
    .kwk.
    kwwBk
    .kBk.
    ..k..
  `),
]
const MARKS = { male, female, shiny, ball, spent, up, down, cross, crystal, gem }

const AILMENT_CODES: Readonly<Record<string, string>> = {
  burn: 'BRN',
  poison: 'PSN',
  'bad poison': 'TOX',
  paralysis: 'PAR',
  sleep: 'SLP',
  freeze: 'FRZ',
}

export function slugOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]+/g, '-')
}

export function Mark({ name, label }: { name: keyof typeof MARKS; label?: string }): JSX.Element {
  return (
    <>
      <PixelArt class="battle-sign" picture={MARKS[name]} />
      {label && <span class="sr-only">{label}</span>}
    </>
  )
}

export function TeraTag({ type }: { type: string }): JSX.Element {
  return (
    <span class={`tag tera type-${type.toLowerCase()}`}>
      <Mark name="gem" />
      Tera {type}
    </span>
  )
}

export function AilmentBadge({ ailment }: { ailment: string }): JSX.Element {
  return (
    <span class={`ailment-badge ${slugOf(ailment)}`} role="img" aria-label={ailment}>
      {Object.hasOwn(AILMENT_CODES, ailment) ? AILMENT_CODES[ailment] : ailment}
    </span>
  )
}

/** An arrow and the multiplier. Nothing for a hit of the usual strength. */
export function Effectiveness({ times = 1 }: { times?: number }): JSX.Element | null {
  if (times === 1) return null
  const way = times > 1 ? 'up' : times > 0 ? 'down' : 'cross'
  return (
    <span class={`effectiveness ${way}`}>
      <Mark name={way} />
      {times > 0 ? `x${times}`.replace('x0.', 'x.') : 0}
    </span>
  )
}
