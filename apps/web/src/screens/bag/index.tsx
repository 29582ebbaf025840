import type { JSX } from 'preact'
import { Icon } from '../../ui/icons.tsx'
import { ItemList, isListed } from '../items/item-list.tsx'
import { ItemDetails, Pager, Purse, turnsOf } from '../items/item-parts.tsx'
import { useCurrent } from '../items/use-current.ts'
import { Screen } from '../screen.tsx'
import type { ScreenProps } from '../screen-props.ts'
import { PocketTabs } from './pocket-tabs.tsx'
import { SearchBox } from './search-box.tsx'
import { usePockets } from './use-pockets.ts'
import './bag.css'

export { listsItems as accepts } from '../items/item-list.tsx'

export function View({ prompt, session }: ScreenProps): JSX.Element {
  const { input, kind, text } = prompt
  const items = prompt.choices.filter(isListed)
  const turns = turnsOf(prompt)
  const pockets = usePockets(prompt, session)
  const { names, open } = pockets
  const shown = open ? items.filter(({ pocket }) => pocket === open) : items
  const [current, point] = useCurrent(shown, [prompt, open])
  function stepPocket(by: number): void {
    const next = names.at((names.indexOf(open ?? '') + by) % names.length)
    if (next && next !== open) pockets.turnTo(next)
  }
  return (
    <Screen
      prompt={prompt}
      session={session}
      name="bag"
      place={`${kind} ${open}`}
      title={
        <>
          <Icon name="bag" /> <bdi>{open ?? 'Bag'}</bdi>
        </>
      }
      idle={kind === 'bag' && names.length > 1 ? 'Pick an item, or another pocket.' : text}
      placed={[...items, ...turns, ...pockets.tabs]}
      tools={<Purse session={session} />}
    >
      <div class="item-main">
        {(input || turns.length > 0) && (
          <div class="item-tools">
            {input && <SearchBox input={input} session={session} />}
            {turns.length > 0 && <Pager prompt={prompt} session={session} />}
          </div>
        )}
        <ItemList
          session={session}
          items={items}
          shown={shown}
          current={current}
          followsMouse
          figures={({ listing: { key, count } }) =>
            (!key || count > 1) && <span class="item-figure">x{count}</span>
          }
          empty={input?.value ? 'Nothing matches.' : 'There is nothing here.'}
          onPoint={point}
          onTake={({ id }) => session.send(id)}
          onStep={stepPocket}
        />
      </div>
      <div class="item-side">
        {names.length > 0 && <PocketTabs {...pockets} />}
        <div class="panel item-card">
          {current && <ItemDetails shown={current} note={current.disabled} />}
        </div>
      </div>
    </Screen>
  )
}
