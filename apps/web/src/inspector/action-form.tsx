import type { JSX, TargetedSubmitEvent } from 'preact'
import { useId } from 'preact/hooks'

export interface Field {
  readonly label: string
  readonly placeholder?: string
  readonly initial?: string
  /** Suggestions. Whatever is typed is checked when it is used. */
  readonly options?: readonly string[]
  readonly isNarrow?: boolean
}

interface ActionFormProps {
  readonly fields: readonly Field[]
  readonly verb: string
  onSubmit(...values: string[]): void
}

/** A row of text boxes, and the button that acts on them. */
export function ActionForm({ fields, verb, onSubmit }: ActionFormProps): JSX.Element {
  const id = useId()
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault()
    event.currentTarget.toggleAttribute('data-unsent', false)
    onSubmit(...[...event.currentTarget.querySelectorAll('input')].map(({ value }) => value.trim()))
  }
  return (
    // The game goes on beside it, and must not take the keys in the middle of a word.
    <form
      onSubmit={submit}
      onInput={({ currentTarget }) => currentTarget.toggleAttribute('data-unsent', true)}
    >
      {fields.map(({ label, placeholder, initial, options = [], isNarrow }, index) => (
        <label key={label} class={isNarrow ? 'narrow' : undefined}>
          <small>{label}</small>
          <input
            required
            aria-label={label}
            autocomplete="off"
            spellcheck={false}
            list={`${id}-${index}`}
            placeholder={placeholder}
            defaultValue={initial}
          />
          <datalist id={`${id}-${index}`}>
            {options.map((option) => (
              <option key={option} value={option} />
            ))}
          </datalist>
        </label>
      ))}
      <button type="submit">{verb}</button>
    </form>
  )
}
