import type { Choice, Prompt } from '@tallgrass/engine'
import { useState } from 'preact/hooks'
import type { PlaySession } from '../../play/play-session.ts'
import { isListed } from '../items/item-list.tsx'

export interface Pockets {
  readonly names: readonly string[]
  /** Undefined during a search, or in a list that has no pockets. */
  readonly open: string | undefined
  /** The choices that open them, where the rules list one pocket at a time. */
  readonly tabs: readonly Choice[]
  turnTo(pocket: string): void
}

const lastOpened = new WeakMap<PlaySession, string>()

/** A small bag comes whole, and is sorted into pockets here. */
export function usePockets({ choices }: Prompt, session: PlaySession): Pockets {
  const [wanted, setWanted] = useState(lastOpened.get(session))
  const tabs = choices.filter(({ pocket, isOn }) => pocket && isOn !== undefined)
  const pocketed = tabs.length > 0 ? tabs : choices.filter(isListed)
  const names = [...new Set(pocketed.flatMap(({ pocket }) => pocket ?? []))]
  const sorted = names.find((name) => name === wanted) ?? names[0]
  function turnTo(pocket: string): void {
    const tab = tabs.find((one) => one.pocket === pocket)
    if (tab) void session.send(tab.id)
    lastOpened.set(session, pocket)
    setWanted(pocket)
  }
  const open = tabs.length > 0 ? tabs.find(({ isOn }) => isOn)?.pocket : sorted
  return { names, open, tabs, turnTo }
}
