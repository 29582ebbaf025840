import { picture } from '@tallgrass/art/bitmap'
import type { Journal } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { PixelArt } from '../ui/pixel-art.tsx'

type Quest = NonNullable<Journal['quests']>[number]

const SCROLL = picture(`
  ..uuuuuuuuuuuuu...
  .uPwwwwwwwwwwPpu..
  .uqPPPPPPPPPPpqu..
  ..uuqqqqqqqqqqu...
  ...uPPPPrrPPPpu...
  ...uPPPrRrxPPpu...
  ...uPPPrrrxPPpu...
  ...uPPPrrrxPPpu...
  ...uPPPPrxPPPpu...
  ...uPPPPrxPPPpu...
  ...uPPPPPPPPPpu...
  ...uPPPPrrPPPpu...
  ...uPPPPxxPPPpu...
  ...uPPPPPPPPPpuu..
  ..uPwwwwwwwwwwPpu.
  ..uqppppppppppqqu.
  ...uuuuuuuuuuuuu..
`)
const SEALED = SCROLL.swapped('rRx', 'PPP').stamp(
  picture(`
    ...........nn.
    ..........nLln
    .........nLlmn
    .nn.....nLlmn.
    nLLn...nLlmn..
    nllLn.nLlmn...
    .nmlLnLlmn....
    ..nmlLlmn.....
    ...nmlmn......
    ....nnn.......
  `),
  4,
  3,
)

/** The dialogue says the same in words, so a screen reader is spared it. */
export function QuestBanner({ quest, isDone }: { quest: Quest; isDone: boolean }): JSX.Element {
  return (
    <div class={`panel quest-banner ${isDone ? 'done' : ''}`} aria-hidden="true">
      <PixelArt picture={isDone ? SEALED : SCROLL} />
      <div>
        <span class="tag">{isDone ? 'Quest complete' : 'Quest'}</span>{' '}
        <bdi class="headline">{quest.title}</bdi>
        {quest.done === isDone && <small>{quest.text}</small>}
      </div>
    </div>
  )
}
