import { NameIndex } from '@tallgrass/dex/standard'
import type { ComponentChildren, JSX } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { Dialog } from '../../ui/widgets.tsx'
import { SearchField } from './fields.tsx'
import { type Searchable, search } from './search.ts'

const PAGE = 48

export interface Entry extends Searchable {
  /** The title of the group that it is listed under. */
  readonly group?: string
  view(): JSX.Element
}

/** What there is to choose from. */
export interface Catalogue {
  readonly title: string
  /** What to search by. */
  readonly label: string
  readonly entries: readonly Entry[]
  aliasOf?(text: string): string | undefined
}

interface SearchProps extends Catalogue {
  current?: string
  onPick(name: string): void
  onClose(): void
  /** Buttons beside the search box. */
  children?: ComponentChildren
}

function verdict(text: string, count: number, nearest?: Entry): string {
  if (count > 0) return text.trim() ? `${count} found.` : `${count} to choose from.`
  return `Nothing matches "${text}". ${nearest ? `Did you mean ${nearest.name}?` : 'Try part of an English name.'}`
}

export function SearchDialog(props: SearchProps): JSX.Element {
  const { title, label, entries, current, onPick, onClose } = props
  const [{ text, limit }, setQuery] = useState({ text: '', limit: PAGE })
  const found = search(entries, text, props.aliasOf?.(text))
  const nearest = found.length === 0 ? new NameIndex(entries).nearest(text) : undefined
  const listed = nearest ? [nearest] : found
  // A group is placed by its best match, so that Enter takes the first that is shown.
  const groups = [...new Set(listed.map(({ group }) => group))]
  const shown = groups
    .flatMap((group) => listed.filter((entry) => entry.group === group))
    .slice(0, limit)

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (text.trim() && shown.length > 0) onPick(shown[0].name)
  }
  return (
    <Dialog title={title} class="wide picker search-dialog" onClose={onClose}>
      <form class="row" onSubmit={submit}>
        <SearchField
          label={label}
          value={text}
          onChange={(text) => setQuery({ text, limit: PAGE })}
        />
        {props.children}
      </form>
      <small role="status">{verdict(text, found.length, nearest)}</small>
      <div class="results" key={text}>
        {shown.flatMap(({ name, group, view }, index) => [
          group && group !== shown[index - 1]?.group && <h3 key={`title ${group}`}>{group}</h3>,
          <Button
            key={name}
            class="entry"
            aria-current={name === current}
            onClick={() => onPick(name)}
          >
            {view()}
          </Button>,
        ])}
        {listed.length > limit && (
          <Button key="more" class="more" onClick={() => setQuery({ text, limit: limit + PAGE })}>
            Show more
          </Button>
        )}
      </div>
    </Dialog>
  )
}
