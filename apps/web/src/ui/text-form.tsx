import type { TextInput } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { Button } from './button.tsx'

/** What it starts with is selected, so that typing replaces it. What was typed stays in the box when it is refused. */
export function TextForm({
  input,
  onSubmit,
}: {
  input: TextInput
  onSubmit(text: string): Promise<string | undefined>
}): JSX.Element {
  const [refusal, setRefusal] = useState<string>()
  const id = useId()
  const box = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => box.current?.setSelectionRange(0, box.current.value.length), [])
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    setRefusal(await onSubmit(String(new FormData(event.target as HTMLFormElement).get('text'))))
  }
  return (
    <form class="text-form" onSubmit={submit}>
      <label for={id}>{input.label}</label>
      <input
        id={id}
        ref={box}
        name="text"
        defaultValue={input.value}
        type="text"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        aria-invalid={refusal !== undefined}
        aria-describedby={`${id}-refusal`}
        onKeyDown={(event) => event.isComposing && event.key === 'Enter' && event.preventDefault()}
      />
      <Button type="submit">OK</Button>
      <p id={`${id}-refusal`} class="warning" role="alert">
        {refusal}
      </p>
    </form>
  )
}
