import { Bitmap, strip } from '@tallgrass/art/bitmap'
import type { Journal } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { PixelArt } from '../../ui/pixel-art.tsx'
import { FLAG } from '../map/landmarks.ts'

const [OPEN, DONE] = strip(`
  ..AAAAa.. .......Ll
  .ABBwBBb. ......Llm
  ABBBwBBBb .....Llm.
  ABBBwBBBb Ll..Llm..
  ABBBwBBBb llLLlm...
  ABBBBBBBb .lllm....
  aBBBwBBbb ..lm.....
  .bBBBBbb. .........
  ..bbbbb.. .........
`).map((mark) => new Bitmap(11, 11).stamp(mark, 1, 1).outlined())

interface Entry {
  readonly title: string
  readonly text: string
  readonly mark: Bitmap
}

function focusOn({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.focus()
}

/** Each entry is a button, so that keys and a gamepad can scroll through them. */
function Entries({
  heading,
  entries,
}: {
  heading: string
  entries: readonly Entry[]
}): JSX.Element | null {
  if (entries.length === 0) return null
  return (
    <>
      <h2>
        {heading} {entries.length > 1 && <small>{entries.length}</small>}
      </h2>
      <ul>
        {entries.map(({ title, text, mark }, index) => (
          <li key={index}>
            <button type="button" class={`quest ${mark === DONE ? 'done' : ''}`} onClick={focusOn}>
              <PixelArt picture={mark} />
              <span>
                {title && <bdi class="quest-title">{title}</bdi>} <bdi>{text}</bdi>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  )
}

export function QuestList({ goal = '', quests = [] }: Partial<Journal>): JSX.Element {
  const lead = quests.find(({ text, done }) => text === goal && !done)
  const open = quests.filter((quest) => !quest.done && quest !== lead)
  const done = quests.filter((quest) => quest.done)
  return (
    <section class="panel quest-list" aria-label="Quests">
      <div>
        <Entries
          heading="Goal"
          entries={goal ? [{ title: lead?.title ?? '', text: goal, mark: FLAG }] : []}
        />
        <Entries heading="Under way" entries={open.map((quest) => ({ ...quest, mark: OPEN }))} />
        <Entries heading="Done" entries={done.map((quest) => ({ ...quest, mark: DONE }))} />
        {!goal && quests.length === 0 && <p>Nothing is written here yet.</p>}
      </div>
    </section>
  )
}
