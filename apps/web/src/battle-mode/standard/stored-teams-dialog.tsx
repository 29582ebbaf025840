import { nameKey } from '@tallgrass/dex'
import { writeStandardTeams } from '@tallgrass/standard/sets'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { download } from '../../files/transfer.ts'
import { attempt } from '../../notices.ts'
import { Button } from '../../ui/button.tsx'
import { Dialog } from '../../ui/widgets.tsx'
import { lineUp, sideName, type TeamIndex } from '../line-up.ts'
import { SearchField, TeamNameField } from './fields.tsx'
import { changeMembers, type Members, membersOf } from './sides.ts'
import { StoredTeamRow } from './stored-team-row.tsx'
import { freeName, type StoredTeam, storedTeams, storeTeams } from './stored-teams.ts'

/** Beyond this many, a search box finds the rest. */
const TEAMS_SHOWN = 20

function SaveForm({
  members,
  onNews,
}: {
  members: Members
  onNews(news: string): void
}): JSX.Element {
  const [text, setText] = useState(() => freeName(`Team ${members[0].species}`))
  const name = text.trim()
  const namesake = storedTeams.value.find((team) => team.name === name && !team.unreadable)
  const isStored =
    namesake && writeStandardTeams([namesake]) === writeStandardTeams([{ name, members }])
  const replaces = namesake !== undefined && !isStored

  function save(): void {
    if (name === '') throw new Error('Give the team a name.')
    storeTeams([{ key: namesake?.key, name, members }])
    onNews(`Stored ${name}.`)
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (replaces) onNews(`There is a team called ${name}. Choose Replace, or give another name.`)
    else void attempt(save)
  }
  return (
    <form class="row" onSubmit={submit}>
      <TeamNameField label="Store this team as" value={text} onChange={setText} />
      <Button
        class={replaces ? 'danger' : 'go'}
        irreversible={replaces}
        onClick={() => attempt(save)}
      >
        {replaces ? 'Replace' : 'Save'}
      </Button>
    </form>
  )
}

function matches({ name, members }: StoredTeam, text: string): boolean {
  const names = [name, ...members.map(({ species }) => species)]
  return names.some((one) => nameKey(one).includes(nameKey(text)))
}

/** The stored teams, to save one side's team among or to take it from. */
export function StoredTeamsDialog({
  index,
  onClose,
}: {
  index: TeamIndex
  onClose(): void
}): JSX.Element {
  const [news, setNews] = useState('')
  const [text, setText] = useState('')
  const members = membersOf(index)
  const all = storedTeams.value
  const readable = all.filter(({ unreadable }) => unreadable === undefined)
  const found = all.filter((team) => matches(team, text))
  const usual =
    all.length > 0
      ? `Use one for ${sideName(lineUp.value, index)}.`
      : 'No team is stored yet. Build or import one, and save it here.'

  function use(team: StoredTeam): void {
    changeMembers(index, () => team.members)
    onClose()
  }
  return (
    <Dialog title="Stored teams" class="wide picker stored-teams" onClose={onClose}>
      {members.length > 0 && <SaveForm members={members} onNews={setNews} />}
      <p role="status" class="news">
        {news || usual}
      </p>
      {(all.length > TEAMS_SHOWN || text !== '') && (
        <div class="row">
          <SearchField label="Name or species" value={text} onChange={setText} />
        </div>
      )}
      {found.slice(0, TEAMS_SHOWN).map((team) => (
        <StoredTeamRow key={team.key} team={team} onUse={() => use(team)} onNews={setNews} />
      ))}
      {found.length > TEAMS_SHOWN && (
        <small>Search to find the other {found.length - TEAMS_SHOWN}.</small>
      )}
      {readable.length > 0 && (
        <Button onClick={() => download('tallgrass-teams.txt', writeStandardTeams(readable))}>
          Save all as one file
        </Button>
      )}
    </Dialog>
  )
}
