import type { TextInput } from '@tallgrass/engine'
import type { JSX } from 'preact'
import type { PlaySession } from '../../play/play-session.ts'

export function SearchBox({
  input,
  session,
}: {
  input: TextInput
  session: PlaySession
}): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void session.send({ text: String(new FormData(event.target as HTMLFormElement).get('text')) })
  }
  return (
    <form class="bag-search" onSubmit={submit}>
      <input
        key={input.value}
        type="search"
        name="text"
        autocomplete="off"
        spellcheck={false}
        aria-label={input.label}
        placeholder={input.label}
        maxLength={input.maxLength}
        defaultValue={input.value}
      />
    </form>
  )
}
