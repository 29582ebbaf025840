import type { Choice } from '@tallgrass/engine'
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact'
import type { PlaySession } from '../play/play-session.ts'
import { Button } from '../ui/button.tsx'
import type { ScreenProps } from './screen-props.ts'
import { usePlace } from './use-place.ts'
import './screen.css'

interface PickProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  session: PlaySession
  choice: Choice
}

/** The button for one choice, named by its label. Picking a disabled one tells why it is. */
export function Pick({ session, choice, children, ...rest }: PickProps): JSX.Element {
  const isGuarded = session.isGuarded(choice)
  return (
    <Button
      aria-label={choice.label}
      aria-description={choice.disabled ?? choice.hint}
      aria-disabled={choice.disabled ? true : undefined}
      aria-pressed={choice.isOn}
      data-choice={choice.id}
      data-again={(choice.irreversible && !isGuarded) || undefined}
      irreversible={isGuarded}
      onClick={() => session.send(choice.id)}
      {...rest}
    >
      {children ?? choice.label}
    </Button>
  )
}

/** What the last answer brought. The dialogue's log tells a screen reader the same. */
function News({ prompt, session }: ScreenProps): JSX.Element {
  const { lines, firstShown } = session.presenter.transcript
  const news = lines.value.filter(({ id, text }) => id >= firstShown.value && text !== prompt.text)
  return (
    <p class={`news ${news.at(-1)?.warning ? 'warning' : ''}`} aria-hidden="true">
      {news.map(({ text }) => text).join(' ')}
    </p>
  )
}

interface ShellProps extends ScreenProps {
  /** Its class is `screen-NAME`, and the cursor's place is kept under this name. */
  name: string
  title: ComponentChildren
  /** The choices that the children show. Any other gets a plain button, so that none is lost. */
  placed: readonly Choice[]
  /** In the header, between the title and Back. */
  tools?: ComponentChildren
  children: ComponentChildren
}

/** The frame that every screen shares: a title, Back, the screen's own part, and the latest news. */
export function Screen({
  prompt,
  session,
  name,
  title,
  placed,
  tools,
  children,
}: ShellProps): JSX.Element {
  const back = prompt.choices.find(({ id }) => id === prompt.back)
  const others = prompt.choices.filter((choice) => choice !== back && !placed.includes(choice))
  return (
    <fieldset
      class={`screen screen-${name}`}
      data-kind={prompt.kind}
      data-menu
      aria-label={prompt.text}
      ref={usePlace<HTMLFieldSetElement>(session, name, prompt)}
    >
      <div class="screen-body">{children}</div>
      <div class="screen-foot">
        <News prompt={prompt} session={session} />
        {others.map((choice) => (
          <Pick key={choice.id} session={session} choice={choice} />
        ))}
      </div>
      <div class="screen-head">
        <h2>{title}</h2>
        {tools}
        {back && <Pick session={session} choice={back} data-back />}
      </div>
    </fieldset>
  )
}
