import type { JSX } from 'preact'
import { useState } from 'preact/hooks'

const LONGEST_TEAM_NAME = 60

interface TextProps {
  label: string
  value: string
  maxLength?: number
  onChange(text: string): void
}

export function SearchField({ label, value, maxLength, onChange }: TextProps): JSX.Element {
  return (
    <label class="search-field">
      {label}
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        maxLength={maxLength}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  )
}

export function TeamNameField(props: TextProps): JSX.Element {
  return <SearchField {...props} maxLength={LONGEST_TEAM_NAME} />
}

interface NumberProps {
  label: string
  value: number
  least?: number
  most: number
  onChange(value: number): void
}

/** A whole number. Text that is not one in range is marked, changes nothing, and goes with the focus. */
export function NumberField({ label, value, least = 0, most, onChange }: NumberProps): JSX.Element {
  const [typed, setTyped] = useState<string>()
  const fits = (text: string): boolean =>
    /^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most
  const isBad = typed !== undefined && !fits(typed)
  function type(text: string): void {
    setTyped(text)
    if (fits(text)) onChange(Number(text))
  }
  return (
    <span class="number-field">
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-invalid={isBad}
        value={typed ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {isBad && (
        <small role="alert">
          Give {least} to {most}.
        </small>
      )}
    </span>
  )
}
