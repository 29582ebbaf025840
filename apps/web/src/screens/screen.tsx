import type { Choice } from '@tallgrass/engine'
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact'
import { useContext } from 'preact/hooks'
import type { PlaySession } from '../play/play-session.ts'
import { Button } from '../ui/button.tsx'
import { OpenMenu, type ScreenProps } from './screen-props.ts'
import { usePlace } from './use-place.ts'
import { useShoulders } from './use-shoulders.ts'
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

/** Attributes for text that the cursor visits, so that keys and a gamepad can scroll to it. */
export const STOP = { 'data-stop': true, tabIndex: 0 } as const

const LINES_TOLD = 3

interface NewsProps extends ScreenProps {
  /** What the foot says while there is no news. */
  idle?: ComponentChildren
  /** What the foot always says, after any news. */
  question?: string
}

/** What the last answer brought. The dialogue's log tells a screen reader the same. */
function News({ prompt, session, idle, question }: NewsProps): JSX.Element {
  const { lines, firstShown } = session.presenter.transcript
  const news = lines.value.filter(({ id, text }) => id >= firstShown.value && text !== prompt.text)
  const refusal = news.at(-1)?.warning ? news.at(-1) : undefined
  const said = news.flatMap(({ text, warning }) => (warning ? [] : text))
  const told = [...said.slice(question ? -1 : -LINES_TOLD), question ?? '']
  if (news.length === 0 && !question) return <p class="screen-news idle">{idle}</p>
  return (
    <p class={`screen-news ${refusal ? 'warning' : ''}`} aria-hidden="true">
      <bdi>{refusal?.text ?? told.join(' ')}</bdi>
    </p>
  )
}

interface ShellProps extends NewsProps {
  /** Its class is `screen-NAME`. */
  name: string
  /** What the cursor's place is kept under, if not the name. */
  place?: string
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
  place = name,
  idle,
  question,
  title,
  placed,
  tools,
  children,
}: ShellProps): JSX.Element {
  const openMenu = useContext(OpenMenu)
  useShoulders(session, prompt)
  const back = prompt.choices.find(({ id }) => id === prompt.back)
  const others = prompt.choices.filter((choice) => choice !== back && !placed.includes(choice))
  return (
    <fieldset
      class={`screen screen-${name}`}
      data-kind={prompt.kind}
      data-menu
      aria-label={prompt.text}
      ref={usePlace<HTMLFieldSetElement>(session, place, prompt)}
    >
      <div class="screen-body">{children}</div>
      <div class="screen-foot">
        <News prompt={prompt} session={session} idle={idle} question={question} />
        {others.map((choice) => (
          <Pick key={choice.id} session={session} choice={choice} />
        ))}
      </div>
      <div class="screen-head">
        <h2>{title}</h2>
        {tools}
        <Button class="screen-menu" aria-label="Menu" onClick={openMenu} />
        {back && !placed.includes(back) && <Pick session={session} choice={back} data-back />}
      </div>
    </fieldset>
  )
}
