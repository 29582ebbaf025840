import type { ElementName, PokemonView } from '@tallgrass/engine'
import type { ButtonHTMLAttributes, ComponentChildren, JSX, RefObject } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { Notices } from './notices.tsx'

export function Button({
  class: extra = '',
  ...rest
}: ButtonHTMLAttributes<HTMLButtonElement>): JSX.Element {
  return <button type="button" class={`button ${extra}`} {...rest} />
}

export function TypeTag({ element }: { element: ElementName }): JSX.Element {
  return <span class={`tag type-${element.toLowerCase()}`}>{element}</span>
}

/** `Name HP: hp/max`, with the numbers set to the right. */
export function HpLine({ name, hp, max }: Pick<PokemonView, 'name' | 'hp' | 'max'>): JSX.Element {
  return (
    <span class="hp-line">
      <bdi>{name}</bdi>{' '}
      <span>
        HP: {hp}/{max}
      </span>
    </span>
  )
}

/** The numbers always stand beside it, so the bar itself is only a picture. */
export function HpBar({ hp, max }: { hp: number; max: number }): JSX.Element {
  const share = max > 0 ? hp / max : 0
  const level = share > 0.5 ? 'high' : share > 0.2 ? 'middle' : 'low'
  return (
    <span class="bar" aria-hidden="true">
      <span
        class={`fill ${level}`}
        style={{ width: `${hp > 0 ? Math.max(3, share * 100) : 0}%` }}
      />
    </span>
  )
}

/** Focuses the element marked `data-first`, or else the first control, whenever `change` changes. */
export function useFirstFocus<T extends HTMLElement>(change?: unknown): RefObject<T | null> {
  const ref = useRef<T>(null)
  useLayoutEffect(() => {
    const first = (selector: string) => ref.current?.querySelector<HTMLElement>(selector)
    const target = first('[data-first]') ?? first('input, button:not([aria-disabled=true])')
    target?.focus()
  }, [change])
  return ref
}

interface DialogProps {
  title: string
  onClose(): void
  class?: string
  children: ComponentChildren
}

/** A modal panel. The browser keeps focus inside it, and hands focus back when it closes. */
export function Dialog({ title, onClose, class: extra = '', children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    element?.querySelector<HTMLElement>('.dialog-body :is(input, textarea, button)')?.focus()
    return () => element?.close()
  }, [])
  return (
    <dialog
      ref={dialog}
      class={`panel dialog ${extra}`}
      aria-labelledby={heading}
      onCancel={onClose}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button class="quiet" onClick={onClose}>
          Close
        </Button>
      </header>
      <div class="dialog-body">{children}</div>
      <Notices />
    </dialog>
  )
}

interface OptionsProps<T> {
  label: string
  /** Values by their labels. */
  options: Readonly<Record<string, T>>
  value: T
  onChange(value: T): void
}

/** One of a few, as buttons, which a gamepad can work and a select cannot. */
export function Options<T>({ label, options, value, onChange }: OptionsProps<T>): JSX.Element {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {Object.entries(options).map(([name, option]) => (
        <Button key={name} aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </Button>
      ))}
    </fieldset>
  )
}
