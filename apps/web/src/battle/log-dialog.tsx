import { Fragment, type JSX } from 'preact'
import { Dialog } from '../ui/widgets.tsx'
import type { BattleDialogProps } from './corner.tsx'
import { Scroller } from './scroller.tsx'

export function LogDialog({ presenter, onClose }: BattleDialogProps): JSX.Element {
  const turns = presenter.battleLog.turns.value
  return (
    <Dialog title="Log" class="battle-dialog battle-log" onClose={onClose}>
      <Scroller label="What has happened" startsAtEnd>
        {turns[0]?.number !== 0 && <small>The log starts where the game was opened.</small>}
        {turns.map(({ number, lines }) => (
          <Fragment key={number}>
            <h3>{number === 0 ? 'Start' : `Turn ${number}`}</h3>
            {lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </Fragment>
        ))}
      </Scroller>
    </Dialog>
  )
}
