import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { ScreenProps } from '../screen-props.ts'

/** A search is a command, so it waits for a pause in the typing. */
const PAUSE_MS = 300

export function SearchBox({
  prompt,
  session,
  query,
}: ScreenProps & { query: string }): JSX.Element {
  const [text, setText] = useState(query)
  useEffect(() => {
    if (text.trim() === query) return
    const timer = setTimeout(() => session.send({ text }), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [session, prompt, text, query])

  /** Enter takes the cursor to the results. */
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const screen = (event.target as Element).closest('.screen')
    screen?.querySelector<HTMLElement>('[data-choice]')?.focus()
    if (text.trim() !== query) void session.send({ text })
  }

  return (
    <form class="search-box" onSubmit={submit}>
      <input
        type="text"
        aria-label={prompt.input?.label}
        placeholder={prompt.input?.label}
        maxLength={prompt.input?.maxLength}
        enterKeyHint="search"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </form>
  )
}
