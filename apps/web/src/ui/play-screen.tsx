import type { Prompt } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { App } from '../app.ts'
import { BattleMenu, fitsBattleMenu } from '../battle/menu.tsx'
import { Action } from '../hud/action.tsx'
import { MapControls } from '../hud/map-controls.tsx'
import { Tips } from '../hud/tips.tsx'
import { stage } from '../media.ts'
import { findOffered } from '../offered.ts'
import { isAt } from '../play/area-edits.ts'
import { goalOf, withinReach } from '../play/find-path.ts'
import type { PlaySession } from '../play/play-session.ts'
import { useScreen } from '../screens/use-screen.tsx'
import type { Hints } from '../thinking/hints.ts'
import { Button } from './button.tsx'
import { Choices } from './choices.tsx'
import { ExportRecordingButton } from './export-recording-button.tsx'
import { GameFrame } from './game-frame.tsx'
import { GameOver } from './game-over.tsx'

interface PlayProps {
  app: App
  session: PlaySession
}

/** Tells menus apart. The speaker counts, so that two players never see each other's last pick. */
function shapeOf({ speaker, choices }: Prompt): string {
  return `${speaker} ${choices.map(({ label }) => label)}`
}

/** A click leaves the focus in the menu, where the next key belongs. */
function HintButton({ hints }: { hints: Hints }): JSX.Element {
  return (
    <Button
      aria-busy={hints.thinking.value}
      aria-disabled={!hints.available}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => hints.show()}
    >
      Hint
    </Button>
  )
}

export function PlayScreen({ app, session }: PlayProps): JSX.Element {
  const { presenter } = session
  const prompt = presenter.prompt.value
  const { campaign } = presenter.view.value
  const inBattle = presenter.status.value.battle !== undefined
  const lastPicks = useRef(new Map<string, string>()).current
  const manifest = findOffered(campaign)
  const isMatchOver = manifest.isMatch && prompt?.kind === 'over'
  useEffect(() => {
    if (isMatchOver) void app.goTo({ name: 'battle-setup', manifest })
  }, [app, isMatchOver, manifest])
  useEffect(() => {
    if (prompt?.kind === 'map') lastPicks.clear()
  }, [prompt, lastPicks])

  function choose(id: string): void {
    const isToggle = prompt?.choices.find((choice) => choice.id === id)?.isOn !== undefined
    if (prompt && id !== prompt.back && !isToggle) lastPicks.set(shapeOf(prompt), id)
    app.choose(id)
  }

  function onStageClick({ clientX, clientY }: MouseEvent): void {
    const clicked = stage.overworld?.cellAt(stage.toCanvas(clientX, clientY))
    const { area: here, trainer } = presenter.view.value
    if (!prompt) presenter.skip(false)
    else if (prompt.kind === 'map' && clicked && here) {
      const goal = withinReach(here, trainer, goalOf(here, clicked))
      session.walkTo(here, (cell) => isAt(cell, goal))
    }
  }

  const screen = useScreen(session, () => app.openDialog('menu'))
  const isMenu = !screen && prompt && prompt.kind !== 'map' && prompt.kind !== 'over'
  return (
    <GameFrame
      presenter={presenter}
      onStageClick={onStageClick}
      screen={screen}
      tips={<Tips session={session} />}
      corner={
        <>
          {prompt?.kind === 'rematch' && <ExportRecordingButton game={session.game} />}
          {inBattle && <HintButton hints={session.hints} />}
          <Action icon="menu" label="Menu" onClick={() => app.openDialog('menu')} />
        </>
      }
      controls={prompt?.kind === 'map' && <MapControls app={app} choices={prompt.choices} />}
      choices={
        isMenu &&
        (inBattle && fitsBattleMenu(prompt) ? (
          <BattleMenu prompt={prompt} session={session} picks={lastPicks} />
        ) : (
          <Choices
            prompt={prompt}
            favourite={session.repeatable ?? lastPicks.get(shapeOf(prompt))}
            isGuarded={(choice) => session.isGuarded(choice)}
            onChoose={choose}
            onText={(text) => session.send({ text })}
          />
        ))
      }
    >
      {prompt?.kind === 'over' && !isMatchOver && <GameOver app={app} session={session} />}
    </GameFrame>
  )
}
