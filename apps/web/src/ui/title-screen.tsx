import type { JSX } from 'preact'
import { useEffect, useId } from 'preact/hooks'
import type { App } from '../app.ts'
import { campaignName } from '../campaigns.ts'
import { openFiles } from '../files/open-files.ts'
import { pickFiles } from '../files/transfer.ts'
import { stage } from '../media.ts'
import { attempt, dismiss } from '../notices.ts'
import { offered, offeredFolder } from '../offered.ts'
import { Button } from './button.tsx'
import { Notices } from './notices.tsx'
import { PokemonPicture } from './pictures.tsx'
import { useSlots } from './saves-dialog.tsx'
import { useFirstFocus } from './widgets.tsx'

interface ModeProps {
  name: string
  about: string
  species: number
  first?: boolean
  onClick(): unknown
}

function Mode({ name, about, species, first, onClick }: ModeProps): JSX.Element {
  const id = useId()
  return (
    <Button
      class="mode"
      aria-label={name}
      aria-describedby={id}
      data-first={first || undefined}
      onClick={onClick}
    >
      <PokemonPicture species={species} />
      <strong>{name}</strong>
      <small id={id}>{about}</small>
    </Button>
  )
}

/** How many letters a line of the logo must hold. A long title takes two lines or three. */
function logoSize(title: string): Record<string, number> {
  const longest = Math.max(...title.split(/\s+/).map(({ length }) => length))
  const letters = Math.max(longest, title.length / (title.length > 30 ? 2.4 : 1.6))
  return { '--letters': letters, '--lines': Math.ceil(title.length / Math.max(letters, 9)) }
}

function useDroppedFiles(app: App): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault()
    const drop = (event: DragEvent): void => {
      event.preventDefault()
      const files = [...(event.dataTransfer?.files ?? [])]
      void attempt(() => openFiles(app, files))
    }
    addEventListener('dragover', allow)
    addEventListener('drop', drop)
    return () => {
      removeEventListener('dragover', allow)
      removeEventListener('drop', drop)
    }
  }, [app])
}

export function TitleScreen({ app }: { app: App }): JSX.Element {
  const { slots } = useSlots(app.dialog.value)
  const latest = slots.find(({ summary }) => !summary.over)
  const own = app.ownAreas.value
  const menu = useFirstFocus<HTMLDivElement>(`${latest?.id} ${own?.names} ${own?.campaign}`)
  const wanted = own?.campaign ?? app.launch.campaign
  const { title = document.title, picture } = offeredFolder() ?? {}
  const isAlone = offered().length <= 1
  useDroppedFiles(app)
  return (
    <main
      class={isAlone ? 'title alone' : 'title'}
      ref={stage.frameBy}
      aria-busy={app.loading.value}
    >
      {picture && <img class="title-picture" src={picture} alt="" />}
      <div class="banner">
        <h1 class="logo" style={logoSize(title)}>
          {title}
        </h1>
        {app.screen.value.name === 'title' && !app.dialog.value && <Notices />}
      </div>
      <div class="modes" ref={menu}>
        {latest ? (
          <Mode
            name="Continue"
            about={[
              latest.summary.trainer,
              latest.summary.place || campaignName(latest.summary.campaign),
            ]
              .filter(Boolean)
              .join(', ')}
            species={latest.summary.party[0] ?? 133}
            onClick={() => app.saves.resume(latest.id)}
          />
        ) : (
          <div class="vacant" />
        )}
        {offered().map((manifest) => (
          <Mode
            key={manifest.id}
            name={manifest.name}
            about={own && !manifest.isMatch ? `Play ${own.names}` : manifest.about}
            species={manifest.mascot}
            first={manifest.id === wanted}
            onClick={() =>
              manifest.isMatch
                ? app.goTo({ name: 'battle-setup', manifest })
                : app.newGame(manifest.id)
            }
          />
        ))}
        <div class="row">
          <Button onClick={() => app.openDialog('saves')}>Saves</Button>
          <Button
            title="An area, a save, a replay or a recording. You can also drop files here."
            onClick={() => attempt(async () => openFiles(app, await pickFiles()))}
          >
            Open file
          </Button>
          <Button onClick={() => app.openDialog('settings')}>Settings</Button>
        </div>
        {own && (
          <Button
            class="footnote"
            onClick={() => {
              app.ownAreas.value = undefined
              dismiss('areas')
            }}
          >
            Use the built-in areas
          </Button>
        )}
      </div>
      <p class="sr-only" role="status">
        {own && `Ready to play: ${own.names}.`}
      </p>
      <p class="fine-print">
        An unofficial fan game. Pokémon belongs to Nintendo, Creatures and Game Freak.
      </p>
    </main>
  )
}
