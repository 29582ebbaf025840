import { findRules, MAX_LEVEL } from '@tallgrass/battle/dex'
import { STRATEGIES } from '@tallgrass/battle-ai'
import { HUMAN, type Manifest, matchOptions } from '@tallgrass/campaigns/manifests'
import { Dice } from '@tallgrass/engine'
import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { App } from '../app.ts'
import { chooseSeed } from '../launch.ts'
import { stage } from '../media.ts'
import { attempt, notify } from '../notices.ts'
import { Button } from '../ui/button.tsx'
import { Options, useFirstFocus } from '../ui/widgets.tsx'
import { changeLineUp, lineUp, matchFor, randomPick, setPlace } from './line-up.ts'
import { PasteDialog } from './paste-dialog.tsx'
import { PickerDialog } from './picker-dialog.tsx'
import { type Editing, TeamColumn } from './team-column.tsx'
import './setup.css'

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1)
const OPPONENTS = {
  ...Object.fromEntries(STRATEGIES.map(({ id }) => [capitalised(id), id])),
  'Two players': HUMAN,
}

const ABOUT_RULES = {
  mainline: 'Mainline plays like the handheld games, with levels, power, accuracy and PP.',
  arena: 'Arena has no levels, accuracy or PP: a move is its type and its properties.',
}

function isLevel(text: string): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= MAX_LEVEL
}

export interface SetupProps {
  app: App
  manifest: Manifest
}

export function SetupScreen({ app, manifest }: SetupProps): JSX.Element {
  const { rules, opponent, size, level } = lineUp.value
  const [editing, setEditing] = useState<Editing>()
  const [levelText, setLevelText] = useState(String(level))
  // Another tab may change the level.
  useEffect(() => setLevelText((text) => (Number(text) === level ? text : String(level))), [level])
  const dice = useMemo(
    () =>
      new Dice(
        Dice.stateFor(
          chooseSeed(() => {}),
          'line-up',
        ),
      ),
    [],
  )
  const { hasLevels } = findRules(rules).mechanics
  const badLevel =
    hasLevels && !isLevel(levelText) ? `Give a level from 1 to ${MAX_LEVEL}.` : undefined

  function changeLevel(text: string): void {
    setLevelText(text)
    if (isLevel(text)) changeLineUp({ level: Number(text) })
  }

  function start(): Promise<void> {
    if (badLevel) throw new Error(badLevel)
    const { options, notices } = matchFor(lineUp.value, dice)
    if (notices.length > 0) notify('team', notices.join('\n'))
    return app.newGame(manifest.id, matchOptions(options))
  }

  const close = (): void => setEditing(undefined)
  const { team = 0, place } = editing ?? {}
  return (
    <main class="setup" ref={stage.frameBy}>
      <div class="panel setup-panel" ref={useFirstFocus<HTMLDivElement>()}>
        <header>
          <h1>{manifest.name}</h1>
          <Button onClick={() => app.goTo({ name: 'title' })}>Back</Button>
          <Button class="go" data-first onClick={() => attempt(start)}>
            Start battle
          </Button>
        </header>
        <div class="setup-body">
          <div class="setup-row">
            <Options
              label="Rules"
              options={{ Mainline: 'mainline', Arena: 'arena' } as const}
              value={rules}
              onChange={(rules) => changeLineUp({ rules })}
            />
            <Options
              label="Team size"
              options={{ 1: 1, 3: 3, 6: 6 } as const}
              value={size}
              onChange={(size) => changeLineUp({ size })}
            />
            {hasLevels && (
              <label class="level-field">
                Level
                <input
                  type="text"
                  inputMode="numeric"
                  value={levelText}
                  aria-invalid={!!badLevel}
                  onInput={(event) => changeLevel(event.currentTarget.value)}
                />
              </label>
            )}
          </div>
          <small>{ABOUT_RULES[rules]}</small>
          {badLevel && (
            <p class="warning" role="alert">
              {badLevel}
            </p>
          )}
          <Options
            label="Opponent"
            options={OPPONENTS}
            value={opponent}
            onChange={(opponent) => changeLineUp({ opponent })}
          />
          <div class="teams">
            <TeamColumn index={0} dice={dice} onEdit={setEditing} />
            <TeamColumn index={1} dice={dice} onEdit={setEditing} />
          </div>
        </div>
      </div>
      {editing && place === undefined && <PasteDialog team={team} onClose={close} />}
      {place !== undefined && (
        <PickerDialog
          onClose={close}
          random={() => randomPick(lineUp.value, team, dice)}
          onPick={(pick) => {
            setPlace(team, place, pick)
            close()
          }}
        />
      )}
    </main>
  )
}
