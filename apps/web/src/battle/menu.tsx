import type { Choice, Prompt } from '@tallgrass/engine'
import type { ComponentType, JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { PlaySession } from '../play/play-session.ts'
import { Button } from '../ui/button.tsx'
import { useFirstFocus } from '../ui/widgets.tsx'
import { arrange, identityOf, menuKey, startingChoice } from './arrange-choices.ts'
import { ActionFace, EntryFace, MoveFace, TeraFace } from './faces.tsx'
import { Note } from './note.tsx'
import './menu.css'
import './faces.css'

const NUMBERED = 9
/** How many are in view at once. A last page is filled up with empty ones. */
const CELLS = { moves: 4, party: 6, list: 6, options: 1 }

interface MenuProps {
  prompt: Prompt
  session: PlaySession
  /** The last pick in each menu, which this adds to. */
  picks: Map<string, string>
}

/** A prompt with a table or a text box needs the plain list. */
export function fitsBattleMenu({ facts, input }: Prompt): boolean {
  return !facts && !input
}

/** Scrolls a long list on by what is in view, and from its end back to its start. */
function turnPage(list: HTMLElement | null): void {
  if (!list) return
  const { scrollTop, clientHeight, scrollHeight } = list
  const isAtEnd = scrollTop + clientHeight * 1.1 > scrollHeight
  list.scrollTo(0, isAtEnd ? 0 : scrollTop + clientHeight)
}

/** Any battle's menu, laid out by what its choices mean. */
export function BattleMenu({ prompt, session, picks }: MenuProps): JSX.Element {
  const arrangement = arrange(prompt)
  const { layout, entries, tera, actions } = arrangement
  const key = menuKey(prompt, arrangement)
  const first = startingChoice(arrangement, picks.get(key))
  const grid = useRef<HTMLDivElement>(null)
  const [pointed, setPointed] = useState<Choice>()
  const noted = prompt.choices.find((choice) => choice === pointed) ?? first

  function choose(choice: Choice): void {
    const isKept = choice.id !== prompt.back && choice !== tera && !choice.disabled
    if (isKept) picks.set(key, identityOf(choice))
    void session.send(choice.id)
  }

  function button(
    choice: Choice,
    role: string,
    Face: ComponentType<{ choice: Choice }>,
  ): JSX.Element {
    const { id, label, hint, disabled, element, pokemon, irreversible } = choice
    const digit = prompt.choices.indexOf(choice) + 1
    const chance = session.hints.chanceOf(choice)
    const isGuarded = session.isGuarded(choice)
    const type = choice === tera ? hint : element
    const odds = chance !== undefined && `${chance}% to win`
    const level = pokemon?.level && `Lv ${pokemon.level}`
    const facts = [odds, element, level, pokemon?.elements.join(' '), pokemon?.ailment]
    const point = (): void => setPointed(choice)
    return (
      <Button
        key={`${prompt.text} ${id}`}
        class={type ? `${role} type-${type.toLowerCase()}` : role}
        aria-label={label}
        aria-description={[...facts, disabled ?? hint].filter(Boolean).join('. ')}
        aria-disabled={disabled ? true : undefined}
        aria-pressed={choice.isOn}
        data-choice={id}
        data-means={choice.means?.type}
        data-back={(id === prompt.back && role === 'battle-action') || undefined}
        data-first={choice === first || undefined}
        data-again={(irreversible && !isGuarded) || undefined}
        irreversible={isGuarded}
        onFocus={point}
        onPointerMove={point}
        onPointerDown={point}
        onContextMenu={(event) => event.preventDefault()}
        onClick={() => choose(choice)}
      >
        <Face choice={choice} />
        {digit <= NUMBERED && <kbd>{digit}</kbd>}
        {chance !== undefined && (
          <span class="chance">
            {chance}%<span class="if-roomy"> to win</span>
          </span>
        )}
      </Button>
    )
  }

  const chance = noted && session.hints.chanceOf(noted)
  const isMoves = layout === 'moves'
  const cells = CELLS[layout]
  const hasMore = layout !== 'options' && entries.length > cells
  return (
    <fieldset
      class="panel battle-menu"
      data-layout={layout}
      data-kind={prompt.kind}
      data-menu
      data-keep-clear
      aria-label={prompt.text}
      ref={useFirstFocus<HTMLFieldSetElement>(prompt)}
    >
      <div class="battle-entries" ref={grid}>
        {entries.map((choice) =>
          isMoves
            ? button(choice, 'battle-move', MoveFace)
            : button(choice, 'battle-entry', EntryFace),
        )}
        {Array.from({ length: (cells - (entries.length % cells)) % cells }, (_, cell) => (
          <span key={cell} class="empty-cell" />
        ))}
      </div>
      {tera && button(tera, 'tera-toggle', TeraFace)}
      {!tera && isMoves && prompt.team && <span class="empty-cell tera-gap" />}
      {(actions.length > 0 || hasMore) && (
        <div class="battle-actions" data-count={actions.length + Number(hasMore)}>
          {hasMore && (
            <Button class="battle-action" onClick={() => turnPage(grid.current)}>
              More
            </Button>
          )}
          {actions.map((choice) => button(choice, 'battle-action', ActionFace))}
        </div>
      )}
      {noted && layout !== 'options' && (
        <p class="battle-note">
          <Note choice={noted} team={prompt.team} isTera={noted === tera} />
          {chance !== undefined && <strong> Wins {chance}%.</strong>}
        </p>
      )}
    </fieldset>
  )
}
