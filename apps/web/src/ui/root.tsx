import { type ComponentType, Fragment, type JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { App, DialogName } from '../app.ts'
import type { SetupProps } from '../battle-mode/setup-screen.tsx'
import { attempt } from '../notices.ts'
import { OfflineStatus } from '../offline/status.tsx'
import { MapDialog } from './map-dialog.tsx'
import { HelpDialog, MenuDialog, QuitDialog } from './menu-dialogs.tsx'
import { Notices, StrayNote } from './notices.tsx'
import { PlayScreen } from './play-screen.tsx'
import { SavesDialog } from './saves-dialog.tsx'
import { SettingsDialog } from './settings-dialog.tsx'
import { TitleScreen } from './title-screen.tsx'
import { UnsavedDialog } from './unsaved-dialog.tsx'

type View = ComponentType<{ app: App }>

const DIALOGS: Readonly<Record<DialogName, View>> = {
  menu: MenuDialog,
  settings: SettingsDialog,
  saves: SavesDialog,
  map: MapDialog,
  quit: QuitDialog,
  help: HelpDialog,
  unsaved: UnsavedDialog,
}

/** Loaded on demand, because it brings the Pokédex with it. */
function BattleSetup({ app, manifest }: SetupProps): JSX.Element {
  const [loaded, setLoaded] = useState<{ View: ComponentType<SetupProps> }>()
  useEffect(() => {
    void attempt(async () =>
      setLoaded({ View: (await import('../battle-mode/setup-screen.tsx')).SetupScreen }),
    )
  }, [])
  return loaded ? <loaded.View app={app} manifest={manifest} /> : <TitleScreen app={app} />
}

export function Root({ app }: { app: App }): JSX.Element {
  const screen = app.screen.value
  const Dialog = app.dialog.value && DIALOGS[app.dialog.value]
  return (
    <>
      <Fragment key={'session' in screen ? screen.session : screen.name}>
        {screen.name === 'title' && <TitleScreen app={app} />}
        {screen.name === 'battle-setup' && <BattleSetup app={app} manifest={screen.manifest} />}
        {screen.name === 'play' && <PlayScreen app={app} session={screen.session} />}
        {screen.name === 'watch' && screen.content}
      </Fragment>
      {Dialog ? <Dialog key={app.dialog.value} app={app} /> : <StrayNote />}
      {!Dialog && screen.name === 'battle-setup' && <Notices />}
      <OfflineStatus app={app} />
    </>
  )
}
