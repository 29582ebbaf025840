import type { ButtonHTMLAttributes, JSX } from 'preact'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** What it does cannot be undone, so it takes no stray press. */
  irreversible?: boolean
}

export function Button({ class: extra = '', irreversible, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${extra}`}
      data-irreversible={irreversible || undefined}
      {...rest}
    />
  )
}
