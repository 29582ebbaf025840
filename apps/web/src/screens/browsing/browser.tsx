import type { Choice, Prompt } from '@tallgrass/engine'
import type { Browsing } from '@tallgrass/gameplay'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { SearchBox } from './search-box.tsx'
import { Toolbar, toolsOf } from './toolbar.tsx'
import './browser.css'

function browseChoice({ choices }: Prompt): Choice | undefined {
  return choices.find(({ means }) => means?.type === 'browse')
}

export function canBrowse(prompt: Prompt): boolean {
  return prompt.browsing !== undefined || browseChoice(prompt) !== undefined
}

export function choicesOpening({ choices }: Prompt, menu: string): Choice[] {
  return choices.filter(({ means }) => means?.type === 'open' && means.menu === menu)
}

interface BrowserProps extends ScreenProps {
  name: string
  title: ComponentChildren
  idle?: string
  /** Those in the grid, and any more that `children` show. */
  cells: readonly Choice[]
  others?: readonly Choice[]
  cellOf(choice: Choice): JSX.Element
  /** Of the choice that the cursor or the pointer was last on. */
  previewOf(choice: Choice | undefined): JSX.Element
  children: ComponentChildren
}

/** The menu opens as a short list, which is asked at once for its pages of 30. */
function Opening({ prompt, session, name, title }: BrowserProps): JSX.Element {
  const browse = browseChoice(prompt)
  useLayoutEffect(() => {
    if (browse) void session.send(browse.id)
  }, [session, browse])
  const placed = prompt.choices.filter((choice) => choice !== browse && choice.id !== prompt.back)
  return (
    <Screen {...{ prompt, session, name, title, placed }} place="opening">
      {null}
    </Screen>
  )
}

function Grid(props: BrowserProps & { browsing: Browsing }): JSX.Element {
  const { prompt, session, name, title, idle, cells, others = [], browsing } = props
  const [pointed, setPointed] = useState<string>()
  const all = [...cells, ...others]
  function point({ target }: Event): void {
    const id = (target as Element).closest<HTMLElement>('[data-choice]')?.dataset.choice
    if (all.some((choice) => choice.id === id)) setPointed(id)
  }
  const shown = all.find(({ id }) => id === pointed) ?? all.find(({ disabled }) => !disabled)
  return (
    <Screen
      {...{ prompt, session, name, title, idle }}
      placed={[...all, ...Object.values(toolsOf(prompt)).flatMap((tool) => tool ?? [])]}
      tools={<SearchBox prompt={prompt} session={session} query={browsing.query} />}
    >
      <div class="browser" onFocusIn={point} onPointerMove={point}>
        <div class="tray">
          <div class="tray-cells">{cells.map(props.cellOf)}</div>
          {cells.length === 0 && (
            <p class="tray-note">{browsing.total > 0 ? 'None found.' : 'Nobody is here yet.'}</p>
          )}
        </div>
        <Toolbar prompt={prompt} session={session} browsing={browsing} />
        {props.children}
        {props.previewOf(shown)}
      </div>
    </Screen>
  )
}

/** A page of a long list as a grid, with a preview, a search box and buttons to turn, filter and sort. */
export function Browser(props: BrowserProps): JSX.Element {
  const { browsing } = props.prompt
  return browsing ? <Grid {...props} browsing={browsing} /> : <Opening {...props} />
}
