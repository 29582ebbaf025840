import { MAX_LEVEL } from '@tallgrass/battle/dex'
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
import { DexTeams } from './dex-teams.tsx'
import { changeLineUp, dexRulesOf, lineUp, matchFor, STANDARD } from './line-up.ts'
import './setup.css'

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1)
const OPPONENTS = {
  ...Object.fromEntries(STRATEGIES.map(({ id }) => [capitalised(id), id])),
  'Two players': HUMAN,
}

const RULES = { Standard: STANDARD, Mainline: 'mainline', Arena: 'arena' } as const

const ABOUT_RULES = {
  [STANDARD]:
    'Standard is the whole modern game: abilities, items, natures, weather and Terastallization.',
  mainline: 'Mainline is simpler: levels, power, accuracy and PP, but no abilities or items.',
  arena: 'Arena has no levels, accuracy or PP: a move is its type and its properties.',
}

function isLevel(text: string): boolean {
  return /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= MAX_LEVEL
}

/** Loaded on demand, because it brings every form, learnset, ability and item with it. */
const loadStandard = (): Promise<typeof import('./standard/index.ts')> =>
  import('./standard/index.ts')

function StandardTeams({ dice }: { dice: Dice }): JSX.Element {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadStandard>>>()
  useEffect(() => void attempt(async () => setLoaded(await loadStandard())), [])
  return loaded ? (
    <loaded.StandardTeams dice={dice} />
  ) : (
    <p class="teams-loading">Loading the teams...</p>
  )
}

export interface SetupProps {
  app: App
  manifest: Manifest
}

export function SetupScreen({ app, manifest }: SetupProps): JSX.Element {
  const { rules, opponent, size, level } = lineUp.value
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
  const isStandard = rules === STANDARD
  const hasLevels = !isStandard && dexRulesOf(lineUp.value).mechanics.hasLevels
  const badLevel =
    hasLevels && !isLevel(levelText) ? `Give a level from 1 to ${MAX_LEVEL}.` : undefined

  function changeLevel(text: string): void {
    setLevelText(text)
    if (isLevel(text)) changeLineUp({ level: Number(text) })
  }

  async function startStandard(teams: 'chosen' | 'drawn'): Promise<void> {
    const { standardMatch } = await loadStandard()
    return app.newGame(manifest.id, matchOptions(standardMatch(teams, dice)))
  }

  function start(): Promise<void> {
    if (isStandard) return startStandard('chosen')
    if (badLevel) throw new Error(badLevel)
    const { options, notices } = matchFor(lineUp.value, dice)
    if (notices.length > 0) notify('team', notices.join('\n'))
    return app.newGame(manifest.id, matchOptions(options))
  }

  return (
    <main class="setup" ref={stage.frameBy}>
      <div class="panel setup-panel" ref={useFirstFocus<HTMLDivElement>()}>
        <header>
          <h1>{manifest.name}</h1>
          <Button onClick={() => app.goTo({ name: 'title' })}>Back</Button>
          {isStandard && (
            <Button class="starter" onClick={() => attempt(() => startStandard('drawn'))}>
              Random battle
            </Button>
          )}
          <Button class="go starter" data-first onClick={() => attempt(start)}>
            Start battle
          </Button>
        </header>
        <div class="setup-body">
          <div class="setup-row">
            <Options
              label="Rules"
              options={RULES}
              value={rules}
              onChange={(rules) => changeLineUp({ rules })}
            />
            {!isStandard && (
              <Options
                label="Team size"
                options={{ 1: 1, 3: 3, 6: 6 } as const}
                value={size}
                onChange={(size) => changeLineUp({ size })}
              />
            )}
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
            <small>{ABOUT_RULES[rules]}</small>
          </div>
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
          {isStandard ? <StandardTeams dice={dice} /> : <DexTeams dice={dice} />}
        </div>
      </div>
    </main>
  )
}
