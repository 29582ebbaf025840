import type { JSX, RefObject } from 'preact'
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks'
import type { App } from '../app.ts'
import { campaignName } from '../campaigns.ts'
import { openFiles } from '../files/open-files.ts'
import { pickFiles } from '../files/transfer.ts'
import { focusFirst } from '../input/focus.ts'
import { stage } from '../media.ts'
import { attempt, dismiss } from '../notices.ts'
import { offered, offeredFolder } from '../offered.ts'
import { GRASSY } from '../stage/lettering.ts'
import { Button } from './button.tsx'
import { Logo } from './logo.tsx'
import { Notices } from './notices.tsx'
import { PokemonPicture } from './pictures.tsx'
import { useSlots } from './saves-dialog.tsx'
import { useFirstFocus } from './widgets.tsx'

/** Who stands beside the trainer, unless the only game here has a mascot of its own. */
const COMPANION = 25

interface ModeProps {
  name: string
  about: string
  species: number
  /** Its place in the menu, if that is one of the two at the top. */
  place?: 'resume' | 'lead'
  first?: boolean
  onClick(): unknown
}

function Mode({ name, about, species, place, first, onClick }: ModeProps): JSX.Element {
  const id = useId()
  return (
    <Button
      class={`mode ${place ?? 'further'}`}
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

function useTravellers(species: number | undefined): void {
  useEffect(() => {
    const travellers = stage.graphics?.scenes.title.travellers
    travellers?.show(species).catch((error) => console.warn('A picture is damaged.', error))
    return () => void travellers?.show(undefined)
  }, [species])
}

/** Continue takes the cursor when the saves have been read, unless the player has moved it by then. */
function useCursorOnContinue(menu: RefObject<HTMLElement | null>, slot: string | undefined): void {
  const start = useRef<Element | null>(null)
  useLayoutEffect(() => {
    const active = document.activeElement
    start.current ??= active
    if (menu.current && (active === start.current || active === document.body))
      focusFirst(menu.current)
  }, [menu, slot])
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
  const menu = useFirstFocus<HTMLDivElement>(`${own?.names} ${own?.campaign}`)
  const wanted = own?.campaign ?? app.launch.campaign
  const { title = document.title, picture } = offeredFolder() ?? {}
  const isAlone = offered().length <= 1
  useCursorOnContinue(menu, latest?.id)
  useTravellers(picture ? undefined : (isAlone && offered()[0]?.mascot) || COMPANION)
  useDroppedFiles(app)
  return (
    <main class={isAlone ? 'title alone' : 'title'} aria-busy={app.loading.value}>
      {picture && <img class="title-picture" src={picture} alt="" />}
      <div class="banner" ref={stage.frameBy}>
        <h1>
          <Logo text={title} finish={GRASSY} />
        </h1>
        {app.screen.value.name === 'title' && !app.dialog.value && <Notices />}
      </div>
      <div class="modes" ref={menu} style={{ '--further': Math.max(1, offered().length - 1) }}>
        {latest && (
          <Mode
            name="Continue"
            place="resume"
            about={[
              latest.summary.trainer,
              latest.summary.place || campaignName(latest.summary.campaign),
            ]
              .filter(Boolean)
              .join(', ')}
            species={latest.summary.party[0] ?? 133}
            onClick={() => app.saves.resume(latest.id)}
          />
        )}
        {offered().map((manifest, index) => (
          <Mode
            key={manifest.id}
            name={manifest.name}
            about={own && !manifest.isMatch ? `Play ${own.names}` : manifest.about}
            species={manifest.mascot}
            place={index === 0 ? 'lead' : undefined}
            first={manifest.id === wanted}
            onClick={() =>
              manifest.isMatch
                ? app.goTo({ name: 'battle-setup', manifest })
                : app.newGame(manifest.id)
            }
          />
        ))}
        <div class="tools">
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
