import { replayOf } from '@tallgrass/engine'
import { readSave } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { campaignName } from '../campaigns.ts'
import { exportStored } from '../files/export-game.ts'
import { openFiles } from '../files/open-files.ts'
import { pickFiles } from '../files/transfer.ts'
import { focusFirst } from '../input/focus.ts'
import { attempt } from '../notices.ts'
import type { Slot } from '../storage/database.ts'
import { exportSlot, listSlots } from '../storage/read-slots.ts'
import { deleteSlot } from '../storage/write-slots.ts'
import { Button } from './button.tsx'
import { ConfirmDelete } from './confirm-delete.tsx'
import { PokemonPicture } from './pictures.tsx'
import { Dialog } from './widgets.tsx'

/** The stored games, read again whenever `change` changes. Without storage there are none. */
export function useSlots(change?: unknown): { slots: readonly Slot[]; refresh(): Promise<void> } {
  const [slots, setSlots] = useState<readonly Slot[]>([])
  const refresh = (): Promise<void> => listSlots().then(setSlots, () => setSlots([]))
  useEffect(() => void refresh(), [change])
  return { slots, refresh }
}

function SlotRow({ app, slot, onDelete }: { app: App; slot: Slot; onDelete(): void }): JSX.Element {
  const [confirming, setConfirming] = useState<boolean>()
  const row = useRef<HTMLFieldSetElement>(null)
  useLayoutEffect(() => {
    if (confirming === false) row.current?.querySelector<HTMLElement>('[data-delete]')?.focus()
  }, [confirming])
  const { id, savedAt, summary } = slot
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  const facts = [campaignName(summary.campaign), summary.over ? 'finished' : summary.place, when]
  const exportIt = (): Promise<void> => exportStored(slot)
  const watch = async (): Promise<void> => app.watch(replayOf(readSave(await exportSlot(id))))
  return (
    <fieldset class="slot" ref={row}>
      <legend>
        <bdi>{summary.trainer || 'New trainer'}</bdi>
      </legend>
      <small>{facts.filter(Boolean).join(', ')}</small>
      <div class="slot-party">
        {summary.party.map((species, index) => (
          <PokemonPicture key={index} species={species} />
        ))}
      </div>
      {confirming ? (
        <ConfirmDelete onDelete={onDelete} onKeep={() => setConfirming(false)} />
      ) : (
        <div class="row">
          {!summary.over && <Button onClick={() => app.saves.resume(id)}>Play</Button>}
          <Button onClick={() => attempt(watch)}>Watch</Button>
          <Button onClick={() => attempt(exportIt)}>Export</Button>
          <Button data-delete onClick={() => setConfirming(true)}>
            Delete
          </Button>
        </div>
      )}
    </fieldset>
  )
}

export function SavesDialog({ app }: { app: App }): JSX.Element {
  const { slots, refresh } = useSlots()
  const [news, setNews] = useState('')
  /** Where in the list a game has just been deleted. The cursor stays there. */
  const gap = useRef<number>(undefined)
  const note = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    const body = note.current?.parentElement
    if (gap.current === undefined || !body) return
    const rows = body.querySelectorAll('.slot')
    const row = rows[Math.min(gap.current, rows.length - 1)]
    gap.current = undefined
    focusFirst(body, row?.querySelector<HTMLElement>('[data-delete], [data-first]') ?? undefined)
  }, [slots])
  async function remove({ id, summary }: Slot): Promise<void> {
    await deleteSlot(id)
    gap.current = slots.findIndex((slot) => slot.id === id)
    await refresh()
    setNews(
      `Deleted the ${campaignName(summary.campaign)} game of ${summary.trainer || 'a new trainer'}.`,
    )
  }
  return (
    <Dialog title="Saves" onClose={() => app.openDialog(undefined)}>
      <p aria-live="polite" ref={note}>
        {news || 'Every game saves itself as you play, each in a slot of its own.'}
      </p>
      <Button onClick={() => attempt(async () => openFiles(app, await pickFiles()))}>
        Import a save or replay
      </Button>
      {slots.map((slot) => (
        <SlotRow key={slot.id} app={app} slot={slot} onDelete={() => attempt(() => remove(slot))} />
      ))}
    </Dialog>
  )
}
