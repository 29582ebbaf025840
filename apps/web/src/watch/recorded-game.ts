import type { BattleView } from '@tallgrass/battle'
import type { RecordedBattle } from '@tallgrass/battle/recording'
import type { GameEvent, Prompt, View } from '@tallgrass/engine'
import type { TrainerView } from '@tallgrass/overworld'
import type { ShownGame } from '../play/presenter.ts'
import { type Status, statusAfter } from '../play/status.ts'

const NOBODY: TrainerView = {
  ...{ key: -1, label: '', name: '', sprite: 'player', x: 0, y: 0, facing: 'south', solid: false },
  ...{ hp: 0, max: 0, money: 0, items: [], party: [] },
}

interface ShownTurn {
  readonly number: number
  readonly events: readonly GameEvent[]
  readonly battle: BattleView
}

/** The battle is never cleared away, so that its last moment stays on the screen. */
function shownTurns({ start, turns }: RecordedBattle): ShownTurn[] {
  let status: Status = { trainer: NOBODY, battle: start }
  return turns.map(({ number, events: all, battle: recorded }) => {
    const events = all.filter(({ type }) => type !== 'battleEnded')
    const after = recorded ?? events.reduce(statusAfter, status).battle ?? start
    // A game moves on to the turn that it asks about. Here the turn that was shown stays up.
    const battle = { ...after, turn: Math.max(0, number - 1) }
    status = { trainer: NOBODY, battle }
    return { number, events, battle }
  })
}

/** A recording in the shape of a game that asks nothing, and stands after any of its turns. */
export class RecordedGame implements ShownGame {
  readonly turns: readonly ShownTurn[]
  index = 0

  constructor(battle: RecordedBattle) {
    this.turns = shownTurns(battle)
  }

  get turn(): ShownTurn {
    return this.turns[this.index]
  }

  get isAtEnd(): boolean {
    return this.index === this.turns.length - 1
  }

  get opening(): readonly GameEvent[] {
    return this.index === 0 ? this.turn.events : []
  }

  prompt(): Prompt {
    return { kind: 'over', text: '', choices: [] }
  }

  view(): View {
    return { campaign: '', seed: 0, over: this.isAtEnd, trainer: NOBODY, battle: this.turn.battle }
  }
}
