import { formOfSet } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { download } from '../../files/transfer.ts'
import { attempt } from '../../notices.ts'
import { Button } from '../../ui/button.tsx'
import { ConfirmDelete } from '../../ui/confirm-delete.tsx'
import { PokemonPicture } from '../../ui/pictures.tsx'
import { useFirstFocus } from '../../ui/widgets.tsx'
import { TeamNameField } from './fields.tsx'
import { addTeams, deleteTeam, type StoredTeam, storedTeams, storeTeams } from './stored-teams.ts'

interface RowProps {
  team: StoredTeam
  onUse(): void
  onNews(news: string): void
}

function Rename({ team, onDone }: { team: StoredTeam; onDone(news?: string): void }): JSX.Element {
  const [text, setText] = useState(team.name)
  function rename(): void {
    const name = text.trim()
    if (name === '') throw new Error('Give the team a name.')
    if (storedTeams.value.some((other) => other.name === name && other.key !== team.key))
      throw new Error(`There is a team called "${name}" already. Give this one another name.`)
    storeTeams([{ ...team, name }])
    onDone(`Renamed ${team.name} to ${name}.`)
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void attempt(rename)
  }
  return (
    <form class="row" ref={useFirstFocus<HTMLFormElement>()} onSubmit={submit}>
      <TeamNameField label="New name" value={text} onChange={setText} />
      <Button type="submit">Rename</Button>
      <Button onClick={() => onDone()}>Cancel</Button>
    </form>
  )
}

export function StoredTeamRow({ team, onUse, onNews }: RowProps): JSX.Element {
  const [doing, setDoing] = useState<'renaming' | 'deleting'>()
  const { name, members, unreadable } = team

  // The cursor stays with the team when its form closes.
  const row = useRef<HTMLFieldSetElement>(null)
  useEffect(() => {
    if (doing) return () => row.current?.querySelector('button')?.focus()
  }, [doing])

  function finish(news?: string): void {
    setDoing(undefined)
    if (news) onNews(news)
  }
  function copy(): void {
    addTeams([team])
    onNews(`Copied ${name}.`)
  }
  function remove(): void {
    deleteTeam(team)
    onNews(`Deleted ${name}.`)
  }

  return (
    <fieldset class="slot stored-team" ref={row}>
      <legend>
        <bdi>{name}</bdi>
      </legend>
      <div class="slot-party">
        {members.map((set, place) => (
          <PokemonPicture key={place} species={formOfSet(set).number} />
        ))}
      </div>
      <small>
        {members.map(({ species }) => species).join(', ') ||
          'It is damaged, or from a newer version.'}
      </small>
      {doing === 'renaming' && <Rename team={team} onDone={finish} />}
      {doing === 'deleting' && (
        <ConfirmDelete onDelete={() => attempt(remove)} onKeep={() => finish()} />
      )}
      {!doing && (
        <div class="row">
          {unreadable === undefined ? (
            <>
              <Button onClick={onUse}>Use</Button>
              <Button onClick={() => setDoing('renaming')}>Rename</Button>
              <Button onClick={() => attempt(copy)}>Copy</Button>
            </>
          ) : (
            <Button onClick={() => download('tallgrass-unread-team.json', unreadable)}>
              Save as file
            </Button>
          )}
          <Button onClick={() => setDoing('deleting')}>Delete</Button>
        </div>
      )}
    </fieldset>
  )
}
