import type { ElementName, PokemonView } from '@tallgrass/pokemon'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { focusFirst } from '../input/focus.ts'
import { isIrreversible, screenArrived } from '../input/stray-presses.ts'
import { Button } from './button.tsx'
import { Notices, StrayNote } from './notices.tsx'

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

/** Starts the cursor afresh, on the element marked `data-first` if any, whenever `change` changes. */
export function useFirstFocus<T extends HTMLElement>(change?: unknown): RefObject<T | null> {
  const ref = useRef<T>(null)
  useLayoutEffect(() => {
    if (ref.current) focusFirst(ref.current)
  }, [change])
  return ref
}

interface DialogProps {
  title: string
  onClose(): void
  class?: string
  /** In the header, between the title and Close. */
  tools?: ComponentChildren
  children: ComponentChildren
}

/** A modal panel. The browser keeps focus inside it, and hands focus back when it closes. */
export function Dialog({
  title,
  onClose,
  class: extra = '',
  tools,
  children,
}: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    const body = element?.querySelector<HTMLElement>('.dialog-body')
    if (body) focusFirst(body)
    return () => {
      element?.close()
      // The screen below arrives anew, so the cursor may not come back to an irreversible choice.
      screenArrived()
      const active = document.activeElement
      if (active instanceof HTMLElement && isIrreversible(active)) active.blur()
    }
  }, [])
  return (
    <dialog
      ref={dialog}
      class={`panel dialog ${extra}`}
      aria-labelledby={heading}
      onCancel={onClose}
    >
      <header>
        <h2 id={heading}>
          <bdi>{title}</bdi>
        </h2>
        {tools}
        <Button data-keep-clear onClick={onClose}>
          Close
        </Button>
      </header>
      <div class="dialog-body">{children}</div>
      <Notices />
      <StrayNote />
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
